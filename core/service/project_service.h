#pragma once

#include "core/model/project.h"
#include "core/service/task.h"

namespace tidemark {

class Workers;

struct ImportReport {
    qint64 connections = 0;
    qint64 dictionaries = 0;
    qint64 strategies = 0;
    std::vector<Message> warnings;

    Message summary() const;
};

/// A workspace's definitions as a whole, and the project file.
class ProjectService {
public:
    explicit ProjectService(Workers& workers) : m_workers(workers) {}

    /// The connections and strategies.
    Task<Project> load();
    /// Adds or updates what the file defines, all or nothing.
    Task<ImportReport> importFile(const QString& path);
    Task<QByteArray> exportText();

private:
    Workers& m_workers;
};

} // namespace tidemark

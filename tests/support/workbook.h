#pragma once

#include <QByteArrayList>
#include <QString>

#include <vector>

namespace tidemark::test {

/// An xlsx file with just the parts that a reader needs. Its worksheets are S1, S2, ….
struct TestWorkbook {
    struct Sheet {
        /// As XML.
        QByteArray rows;
        /// Such as D2:D3.
        QByteArrayList merged;
    };

    std::vector<Sheet> sheets;
    /// Of the cells of style 1. Those of style 2 have the built-in date.
    QByteArray format = "General";
    /// XML that goes before the list of worksheets.
    QByteArray settings;
    /// XML after the first shared string, which is 普通.
    QByteArray strings;
    /// Between the folders of a part's name.
    char slash = '/';

    /// Gives the path.
    QString write(const QString& path) const;
};

/// The XML of rows such as "a,b\n1,x", in which a cell that starts with # is a number of style 1.
QByteArray sheetRows(const QByteArray& lines);

} // namespace tidemark::test

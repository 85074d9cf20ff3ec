#pragma once

#include "app/cli/syntax.h"
#include "core/demo/demo.h"
#include "core/demo/sandbox/sandbox.h"

namespace tidemark::cli {

/// The options that `sandbox` and `demo` share.
struct SandboxOptions {
    std::optional<qint64> seed;
    std::optional<qint64> rows;
    QStringList faults;

    void declare(Syntax& syntax)
    {
        syntax.optional("--seed", seed, 0, std::numeric_limits<quint32>::max(),
                        Message::tr("The random seed; the same seed generates the same rows"));
        syntax.optional("--rows", rows, 0, 5'000'000, Message::tr("The number of materials (default: 20000)"));
        syntax.choices("--fault", faults, allNames(sandbox::faultNames),
                       Message::tr("A fault to simulate; may be repeated"));
    }

    sandbox::Options ledger() const
    {
        sandbox::Options options = Demo::livelyLedger();
        options.drifts = false;
        options.seed = static_cast<quint32>(seed.value_or(options.seed));
        options.rows = static_cast<int>(rows.value_or(options.rows));
        return options;
    }

    void switchFaultsOn(sandbox::Sandbox& sandbox) const
    {
        for (const QString& name : faults)
            sandbox.setFault(*valueNamed(sandbox::faultNames, name), true);
    }
};

} // namespace tidemark::cli

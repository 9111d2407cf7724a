#include "bench/bench.h"

#include <QProcess>

#include <sys/resource.h>

namespace bw::bench {

double cpuSecondsOf(const QStringList& command)
{
    const auto used = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
    };
    const double before = used();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(command.front(), command.mid(1));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.join(u' ')), process.readAllStandardError().constData());
    return used() - before;
}

QByteArray outputOf(const QStringList& command)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.front(), command.mid(1));
    process.waitForFinished();
    return process.readAll();
}

} // namespace bw::bench

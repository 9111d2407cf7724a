#pragma once

#include "formats/bricks.h"
#include "formats/file_error.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace bw::test {

/// Debian's lbreakouthd-data.
inline const QString realSets = QStringLiteral("/usr/share/games/lbreakouthd/levels/");

inline QByteArray bytesOf(const Pack& pack)
{
    return QByteArray::fromStdString(writeBricks(pack));
}

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString written(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline const QTemporaryDir& folder()
{
    static const QTemporaryDir temporary;
    return temporary;
}

/// Empty if it does not fail.
template <class Action>
QString errorOf(const Action& action)
{
    try {
        action();
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

} // namespace bw::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)

#pragma once

#include "reports/report.h"

#include <QCoreApplication>

namespace bw {

/// Keeps every round that the player has played, until they choose to put them into a report.
class AttemptStore {
    Q_DECLARE_TR_FUNCTIONS(AttemptStore)

public:
    explicit AttemptStore(QString folder) : m_folder(std::move(folder)) {}
    static QString usualFolder();

    /// Replaces an earlier state of the same round. Throws FileError.
    void keep(const QString& packKey, const Draft& draft, Attempt attempt) const;
    bool hasAny(const QString& packKey) const;

    struct Collection {
        Report report;
        int damaged = 0; ///< This many rounds could no longer be read.
    };
    /// Gathers all of a pack's rounds, with the earliest first. Throws FileError.
    [[nodiscard]] Collection collect(const QString& packKey, const QString& title,
                                     const QString& tester) const;

    /// Returns a file name that says whose report it is, on which pack, and when it was written.
    [[nodiscard]] static QString fileNameFor(const QString& title, const QString& tester,
                                             const QDateTime& time);

private:
    QString folderOf(const QString& packKey) const;
    std::string testerId() const;

    QString m_folder;
};

} // namespace bw

#pragma once

#include "controller/balance_service.h"
#include "controller/storage.h"
#include "controller/tester_service.h"

namespace bw {

/// Remembers a pack's target curve, limits and reports in the settings, by the pack's path. They are the
/// designer's working notes, so they stay out of the pack that players get.
class BalanceMemory : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    BalanceMemory(const Storage& storage, BalanceService& balance, TesterService& testers);

private:
    void followPath();
    void restore();
    void store() const;

    const Storage& m_storage;
    BalanceService& m_balance;
    TesterService& m_testers;
    QString m_group; ///< It is empty for a pack with no file.
};

} // namespace bw

#include "controller/balance_memory.h"

#include "analysis/difficulty.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace bw {
namespace {

QStringList textsOf(std::span<const double> numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts.append(QString::number(number));
    return texts;
}

std::vector<double> numbersOf(const QStringList& texts)
{
    std::vector<double> numbers;
    for (const QString& text : texts)
        numbers.push_back(text.toDouble());
    return numbers;
}

} // namespace

BalanceMemory::BalanceMemory(const Storage& storage, BalanceService& balance, TesterService& testers)
    : m_storage(storage), m_balance(balance), m_testers(testers)
{
    connect(&storage, &Storage::originChanged, this, &BalanceMemory::followPath);
    connect(&balance, &BalanceService::planChanged, this, &BalanceMemory::store);
    connect(&testers, &TesterService::pathsChanged, this, &BalanceMemory::store);
}

void BalanceMemory::followPath()
{
    const QString& path = m_storage.origin().path;
    const QByteArray hash =
        QCryptographicHash::hash(QFileInfo(path).absoluteFilePath().toUtf8(), QCryptographicHash::Sha256);
    const QString group = path.isEmpty() ? QString() : "balance/" + hash.left(8).toHex();
    if (group == m_group)
        return;
    // A pack that is saved under another name takes its notes along. One that is opened gets its own back.
    const bool hadNoFile = std::exchange(m_group, group).isEmpty();
    if (hadNoFile)
        restore();
    store();
}

void BalanceMemory::restore()
{
    QSettings settings;
    settings.beginGroup(m_group);
    const std::vector<double> targets = numbersOf(settings.value("targets").toStringList());
    const std::vector<double> ends = numbersOf(settings.value("limits").toStringList());
    const QStringList reports = settings.value("reports").toStringList();
    const QSignalBlocker quiet(m_balance);
    if (!targets.empty() &&
        std::ranges::all_of(targets, [](double target) { return target >= 0 && target <= impossible; }))
        m_balance.setTargets(targets);
    if (ends.size() == 6) {
        const FitLimits limits{{ends[0], ends[1], ends[2]}, {ends[3], ends[4], ends[5]}};
        m_balance.setLimits(limits.isValid() ? std::optional(limits) : std::nullopt);
    }
    m_testers.add(reports, TesterService::Reason::Remembered);
}

void BalanceMemory::store() const
{
    if (m_group.isEmpty())
        return;
    QSettings settings;
    settings.beginGroup(m_group);
    settings.remove({});
    if (!m_balance.ownTargets().empty())
        settings.setValue("targets", textsOf(m_balance.ownTargets()));
    if (const std::optional<FitLimits>& limits = m_balance.ownLimits()) {
        const auto& [low, high] = *limits;
        settings.setValue("limits", textsOf(std::array{low.ballSpeed, low.paddleWidth, low.dropPercent,
                                                       high.ballSpeed, high.paddleWidth, high.dropPercent}));
    }
    if (!m_testers.wantedPaths().isEmpty())
        settings.setValue("reports", m_testers.wantedPaths());
}

} // namespace bw

#include "wording/logic_text.h"

#include "wording/labels.h"

#include <QCoreApplication>
#include <QLocale>

namespace bw {
namespace {

struct LogicText {
    Q_DECLARE_TR_FUNCTIONS(LogicText)
};

QString secondsText(double seconds)
{
    return QLocale().toString(seconds, 'g', 6);
}

QString causeText(const Trigger& trigger, const GroupTree& groups)
{
    const bool repeats = trigger.repeats();
    switch (trigger.cause) {
    case TriggerCause::Hit:
        return (repeats ? LogicText::tr("Each time %1 is hit") : LogicText::tr("When %1 is hit"))
            .arg(groupTitle(groups.at(trigger.source)));
    case TriggerCause::Cleared:
        return LogicText::tr("When %1 is cleared").arg(groupTitle(groups.at(trigger.source)));
    case TriggerCause::Score:
        return (repeats ? LogicText::tr("Every %L1 points") : LogicText::tr("At %L1 points"))
            .arg(trigger.score);
    case TriggerCause::LifeLost:
        return repeats ? LogicText::tr("Each time a life is lost")
                       : LogicText::tr("When the first life is lost");
    case TriggerCause::Start:
        break;
    }
    if (trigger.delay == 0)
        return LogicText::tr("At the start");
    return (repeats ? LogicText::tr("Every %1 s") : LogicText::tr("%1 s after the start"))
        .arg(secondsText(trigger.delay));
}

QString actionText(const Trigger& trigger, const GroupTree& groups)
{
    constexpr qsizetype longestQuote = 60;
    const QString target = needsTarget(trigger.action) ? groupTitle(groups.at(trigger.target)) : QString();
    const QString said = toQString(trigger.text).simplified();
    switch (trigger.action) {
    case TriggerAction::Appear:
        return LogicText::tr("%1 appears").arg(target);
    case TriggerAction::Vanish:
        return LogicText::tr("%1 vanishes").arg(target);
    case TriggerAction::Toggle:
        return LogicText::tr("%1 vanishes or appears").arg(target);
    case TriggerAction::Start:
        return LogicText::tr("%1 starts moving").arg(target);
    case TriggerAction::Stop:
        return LogicText::tr("%1 stops moving").arg(target);
    case TriggerAction::Break:
        return LogicText::tr("%1 breaks").arg(target);
    case TriggerAction::Drop:
        return LogicText::tr("a power-up falls (%1)").arg(label(trigger.drop).name);
    case TriggerAction::Say:
        return LogicText::tr("the game says “%1”")
            .arg(said.size() > longestQuote ? said.left(longestQuote) + u'…' : said);
    case TriggerAction::Win:
        break;
    }
    return LogicText::tr("the level is won");
}

} // namespace

QString groupTitle(const Group& group)
{
    if (QString name = toQString(group.name).simplified(); !name.isEmpty())
        return name;
    const QString number = QString::number(static_cast<int>(group.id));
    switch (group.pattern.type) {
    case PatternType::None:
        return LogicText::tr("Group %1").arg(number);
    case PatternType::Prefab:
        return toQString(group.pattern.prefab).simplified() + " #" + number;
    case PatternType::Text:
        return u'"' + toQString(group.pattern.text).simplified().left(40) + u'"';
    default:
        return nameOf(group.pattern.type) + u' ' + number;
    }
}

QString describe(const Trigger& trigger, const GroupTree& groups)
{
    const QString cause = causeText(trigger, groups);
    const QString action = actionText(trigger, groups);
    if (trigger.delay == 0 || trigger.cause == TriggerCause::Start)
        return LogicText::tr("%1, %2.", "cause, action").arg(cause, action);
    return LogicText::tr("%1, %2 after %3 s.", "cause, action, delay")
        .arg(cause, action, secondsText(trigger.delay));
}

} // namespace bw

#include "app/search_entries.h"

#include "app/main_window.h"
#include "app/manual.h"
#include "document/group_queries.h"
#include "wording/labels.h"
#include "wording/logic_text.h"

#include <QMenuBar>

namespace bw {
namespace {

struct SearchWords {
    Q_DECLARE_TR_FUNCTIONS(SearchWords)
};

/// Gives the words that the manual, or a designer, may use for a command. It is filed by the commands' names.
QHash<QString, QString> otherWords()
{
    return {{"watchLastRun", SearchWords::tr("replay recording")},
            {"open", SearchWords::tr("replay import Tiled LBreakout CSV grid")},
            {"playtest", SearchWords::tr("difficulty heat map clear rate balance")},
            {"playtestPack", SearchWords::tr("difficulty heat map clear rate balance")},
            {"balance", SearchWords::tr("difficulty curve chart campaign fit order spike")},
            {"exportWebPage", SearchWords::tr("html browser share publish itch")},
            {"addReports", SearchWords::tr("notes feedback attempts players people")},
            {"probe", SearchWords::tr("trace shot bounce")},
            {"path", SearchWords::tr("mover waypoint travel")},
            {"trigger", SearchWords::tr("logic script key door switch")},
            {"curve", SearchWords::tr("rail spline run of bricks")},
            {"text", SearchWords::tr("word letters")},
            {"find", SearchWords::tr("search replace")},
            {"makePrefab", SearchWords::tr("template instance reuse")},
            {"separate", SearchWords::tr("overlap push apart")},
            {"mosaic", SearchWords::tr("pixel art photo image")},
            {"flipHorizontally", SearchWords::tr("mirror")},
            {"flipVertically", SearchWords::tr("mirror")},
            {"turnRight", SearchWords::tr("rotate")},
            {"turnLeft", SearchWords::tr("rotate")},
            {"selectAllLevels", SearchWords::tr("rules lives in every level")},
            {"dark", SearchWords::tr("theme light")}};
}

void addCommands(const QList<QAction*>& actions, const QString& menu, const QHash<QString, QString>& words,
                 std::vector<SearchEntry>& entries)
{
    for (QAction* action : actions) {
        if (const QMenu* inner = action->menu())
            addCommands(inner->actions(), plainText(*action), words, entries);
        else if (!action->isSeparator())
            entries.push_back({plainText(*action), menu, [action] { action->trigger(); },
                               action->shortcut().toString(QKeySequence::NativeText),
                               words.value(action->objectName()), action->isEnabled()});
    }
}

void showGroup(MainWindow& window, std::size_t level, GroupId id)
{
    Document& document = window.document();
    document.setCurrent(level);
    window.tools().choose(ToolId::Select);
    if (const GroupNode* group = document.level().groups().find(id); group && !group->members.empty()) {
        window.canvas().reveal(group->bounds);
        document.setEnteredGroup(group->parent, editableMembersOf(document.level(), *group));
    }
}

void addPack(MainWindow& window, std::vector<SearchEntry>& entries)
{
    const Document& document = window.document();
    for (std::size_t i = 0; i < document.levels().size(); ++i)
        entries.push_back({levelTitle(document.levels()[i]->settings(), i),
                           SearchWords::tr("Level %1").arg(i + 1),
                           [&window, i] { window.document().setCurrent(i); }});
    for (const Prefab& prefab : document.header().prefabs)
        entries.push_back({toQString(prefab.name), nameOf(PatternType::Prefab),
                           [&window, name = prefab.name] { window.tools().takePrefab(name); }});
    for (std::size_t i = 0; i < document.levels().size(); ++i) {
        const QString place =
            SearchWords::tr("Group in %1").arg(levelTitle(document.levels()[i]->settings(), i));
        for (const Group& group : document.levels()[i]->logic().groups)
            entries.push_back(
                {groupTitle(group), place, [&window, i, id = group.id] { showGroup(window, i, id); }});
    }
}

} // namespace

std::vector<SearchEntry> searchEntriesOf(MainWindow& window)
{
    std::vector<SearchEntry> entries;
    addCommands(window.menuBar()->actions(), {}, otherWords(), entries);
    addPack(window, entries);
    for (const ManualSection& section : manualSections())
        entries.push_back({.name = section.heading,
                           .place = SearchWords::tr("Manual: %1").arg(section.pageTitle),
                           .run = [&window, section] { showManual(window, section); },
                           .words = section.text,
                           .isManual = true});
    return entries;
}

} // namespace bw

#include "app/menus.h"

#include "app/application.h"
#include "app/balance_window.h"
#include "app/main_window.h"
#include "app/manual.h"
#include "app/messages.h"
#include "app/settings.h"
#include "app/shortcut_dialog.h"
#include "app/tool_bar.h"
#include "campaign/playable_pack.h"
#include "canvas/time_slider.h"
#include "document/arrange.h"
#include "document/clipboard.h"
#include "document/search.h"
#include "panels/find_panel.h"
#include "panels/level_list.h"
#include "panels/playtest_panel.h"
#include "wording/labels.h"
#include "wording/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QProcess>
#include <QToolBar>

#include <numeric>

namespace bw {

QList<QKeySequence> Menus::keys(QKeySequence::StandardKey standard, const char* also)
{
    QList<QKeySequence> all = QKeySequence::keyBindings(standard);
    if (*also != 0 && !all.contains(QKeySequence(also)))
        all.append(QKeySequence(also));
    return all;
}

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window)
{
    m_controller.reset(window.pack());
    createFileMenu();
    createEditMenu();
    createToolMenu();
    createArrangeMenu();
    createLevelMenu();
    createPlayMenu();
    createViewMenu();
    createHelpMenu();

    auto* context = new QMenu(&window.canvas());
    for (const char* name : {"cut", "copy", "paste", "duplicate", "delete", "selectSimilar",
                             "flipHorizontally", "flipVertically", "front", "back", "group", "ungroup",
                             "addToGroup", "takeOutOfGroup", "makePrefab", "detach", "lock", "separate"})
        context->addAction(find(name));
    connect(&window.canvas(), &Canvas::menuRequested, context,
            [context](const QPoint& place) { context->popup(place); });
    connect(&window.tools(), &Toolbox::chosen, this, &Menus::updateEnabled);
}

void Menus::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::historyChanged, this, &Menus::updateUndo);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::Selection))
            updateEnabled();
    });
    updateUndo();
    updateEnabled();
}

QAction* Menus::add(QMenu* menu, const QString& name, const QString& text,
                    const QList<QKeySequence>& shortcuts, std::function<void()> run, Interrupts interrupts)
{
    QAction* action = m_window.commands().add(name, plainText(*menu->menuAction()), text, shortcuts,
                                              std::move(run), interrupts);
    menu->addAction(action);
    return action;
}

QAction* Menus::needs(std::size_t selected, QAction* action)
{
    m_needingSelection.emplace_back(action, selected);
    return action;
}

QAction* Menus::find(const QString& name) const
{
    return m_window.commands().action(name);
}

void Menus::updateUndo()
{
    const QUndoStack& stack = document().undoStack();
    QAction* undo = find("undo");
    QAction* redo = find("redo");
    undo->setEnabled(stack.canUndo());
    redo->setEnabled(stack.canRedo());
    undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
    redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
}

void Menus::updateEnabled()
{
    const std::size_t selected = document().level().selection().size();
    for (const auto& [action, least] : m_needingSelection)
        action->setEnabled(selected >= least);
    for (const char* name : {"flipHorizontally", "flipVertically", "turnRight", "turnLeft"})
        find(name)->setEnabled(selected > 0 || m_window.tools().currentId() == ToolId::Stamp);
}

void Menus::createFileMenu()
{
    FileCommands& files = m_window.files();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), keys(QKeySequence::New), [this] { m_window.workspace().add(); });
    add(menu, "newWindow", tr("New &window"), keys("Ctrl+Shift+N"),
        [] { MainWindow::createOwnWindow().show(); });
    add(menu, "open", tr("&Open…"), keys(QKeySequence::Open), [&] { files.askAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent, &files] {
        recent->clear();
        for (const QString& path : settings::recentFiles())
            recent->addAction(QString(path).replace(u'&', "&&"), this,
                              [&files, path] { runGuarded([&] { files.open(path); }); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = menu->addMenu(tr("Open a sa&mple"));
    const QStringList titles{"First Steps", "Arcade", "Clockwork"};
    for (int i = 0; i < titles.size(); ++i)
        add(samples, "sample" + QString::number(i + 1), titles[i], {},
            [&files, i] { files.open(shippedPackPaths()[i]); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), keys(QKeySequence::Save), [&] { files.save(); });
    add(menu, "saveAs", tr("Save &as…"), keys(QKeySequence::SaveAs, "Ctrl+Shift+S"), [&] { files.saveAs(); });
    add(menu, "importLevels", tr("&Import levels into this pack…"), keys("Ctrl+I"),
        [&] { files.importLevels(); });
    QMenu* exports = menu->addMenu(tr("&Export"));
    add(exports, "exportWebPage", tr("Playable &web page…"), {}, [&] { files.exportWebPage(); });
    add(exports, "exportLBreakout", tr("LBreakout set…"), {}, [&] { files.exportAs(Format::LBreakout); });
    add(exports, "exportTmx", tr("Tiled maps, XML…"), {}, [&] { files.exportAs(Format::Tmx); });
    add(exports, "exportTmj", tr("Tiled maps, JSON…"), {}, [&] { files.exportAs(Format::Tmj); });
    menu->addSeparator();
    add(menu, "nextTab", tr("Next tab"), keys("Ctrl+Tab"), [this] { m_window.workspace().cycle(1); });
    add(menu, "previousTab", tr("Previous tab"), keys("Ctrl+Shift+Tab"),
        [this] { m_window.workspace().cycle(-1); });
    add(menu, "closeTab", tr("Close &tab"), keys(QKeySequence::Close, "Ctrl+W"),
        [&] { files.close(*m_controller); });
    add(menu, "close", tr("&Close window"), keys("Ctrl+Shift+W"), [this] { m_window.close(); });
    add(menu, "quit", tr("&Quit"), keys(QKeySequence::Quit, "Ctrl+Q"), MainWindow::quit)
        ->setMenuRole(QAction::QuitRole);
}

void Menus::createEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    add(menu, "undo", tr("&Undo"), keys(QKeySequence::Undo), [this] { document().undoStack().undo(); });
    add(menu, "redo", tr("&Redo"), keys(QKeySequence::Redo, "Ctrl+Y"),
        [this] { document().undoStack().redo(); });
    menu->addSeparator();
    needs(1, add(menu, "cut", tr("Cu&t"), keys(QKeySequence::Cut),
                 [&] { clipboard::cut(document(), tasks()); }));
    needs(1, add(menu, "copy", tr("&Copy"), keys(QKeySequence::Copy),
                 [&] { clipboard::copy(document(), tasks()); }));
    add(menu, "paste", tr("&Paste"), keys(QKeySequence::Paste), [&] {
        m_window.tools().choose(ToolId::Select);
        clipboard::paste(document(), tasks(), m_window.canvas().pointer());
    });
    needs(1,
          add(menu, "duplicate", tr("&Duplicate"), keys("Ctrl+D"), [&] { arrange::duplicate(document()); }));
    needs(1, add(menu, "delete", tr("De&lete"), keys("Del"), [&] { arrange::remove(document()); }));
    menu->addSeparator();
    add(menu, "selectAll", tr("Select &all"), keys(QKeySequence::SelectAll), [&] {
        m_window.tools().choose(ToolId::Select);
        arrange::selectAll(document());
    });
    needs(1, add(menu, "selectSimilar", tr("Select &similar"), keys("Ctrl+E"),
                 [&] { search::selectSimilar(document()); }));
    needs(1,
          add(menu, "selectNone", tr("Select &none"), keys("Ctrl+Shift+A"), [&] { document().select({}); }));
    menu->addSeparator();
    add(menu, "find", tr("&Find and change objects"), keys(QKeySequence::Find), [this] {
        MainWindow::reveal(m_window.findPanel());
        m_window.findPanel().start();
    });
    add(menu, "search", tr("Search &everything…"), keys("Ctrl+K"), [this] { m_window.showSearch(); });
    add(menu, "shortcuts", tr("S&hortcuts…"), {},
        [this] { ShortcutDialog(m_window.commands(), &m_window).exec(); });
}

void Menus::createLevelMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Level"));
    add(menu, "addLevel", tr("&Add level"), keys("Ctrl+T"), [&] {
        document().insertLevels(document().currentIndex() + 1,
                                {blankLevelLike(document().level().settings())}, tr("Add level"));
    });
    const auto selected = [this] { return document().selectedLevels(); };
    add(menu, "duplicateLevel", tr("&Duplicate level"), {}, [this, selected] {
        std::vector<Level> copies;
        for (const std::size_t index : selected())
            copies.push_back(*document().levels()[index]->snapshot());
        document().insertLevels(selected().back() + 1, std::move(copies), tr("Duplicate level"));
    });
    add(menu, "renameLevel", tr("&Rename level"), keys("F2"), [this] {
        MainWindow::reveal(m_window.levelList());
        m_window.levelList().rename();
    });
    add(menu, "raiseLevel", tr("Move level &up"), {}, [this, selected] {
        document().moveLevels(selected(), std::max<std::size_t>(selected().front(), 1) - 1);
    });
    add(menu, "lowerLevel", tr("Move level do&wn"), {}, [this, selected] {
        document().moveLevels(selected(), std::min(selected().back() + 2, document().levels().size()));
    });
    add(menu, "deleteLevel", tr("De&lete level"), {},
        [this, selected] { document().removeLevels(selected()); });
    m_window.levelList().setLevelActions(menu->actions());
    menu->addSeparator();
    add(menu, "selectAllLevels", tr("&Select all levels"), {}, [this] {
        LevelIndices all(document().levels().size());
        std::iota(all.begin(), all.end(), 0);
        document().selectLevels(std::move(all));
    });
    add(menu, "copyLevel", tr("&Copy level"), keys("Ctrl+Shift+C"),
        [this] { clipboard::copyLevels(document(), tasks()); });
    add(menu, "pasteLevel", tr("Pas&te level"), keys("Ctrl+Shift+V"),
        [this] { clipboard::pasteLevels(document(), tasks()); });
    menu->addAction(find("importLevels"));
    menu->addSeparator();
    add(menu, "nextLevel", tr("&Next level"), keys("Ctrl+PgDown"),
        [&] { document().setCurrent(document().currentIndex() + 1); });
    add(menu, "previousLevel", tr("&Previous level"), keys("Ctrl+PgUp"),
        [&] { document().setCurrent(document().currentIndex() - 1); });
}

void Menus::createPlayMenu()
{
    PlayOverlay& playOverlay = m_window.playOverlay();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Play"));
    QAction* level = add(menu, "play", tr("Play &level"), keys("F5"),
                         [&] { playOverlay.isVisible() ? playOverlay.leave() : playOverlay.playLevel(); });
    QAction* pack = add(menu, "playPack", tr("Play &pack"), keys("Shift+F5"),
                        [&] { playOverlay.isVisible() ? playOverlay.leave() : playOverlay.playPack(); });
    // They are added to the window too, so that they lead back while the menus are disabled.
    for (QAction* action : {level, pack}) {
        action->setAutoRepeat(false);
        m_window.addAction(action);
    }
    add(menu, "playFromProbe", tr("Play &from the probe"), keys("F6"),
        [&] { playOverlay.playLevel(m_window.tools().probe().ball()); });
    add(menu, "game", tr("Start the &game, with saved scores"), {}, [this] {
        if (!m_window.files().offerToSave()) // It plays what is on disk.
            return;
        const Storage& storage = m_controller->storage();
        QProcess::startDetached(QApplication::applicationFilePath(),
                                QStringList{"--play"} + (storage.hasOwnFile()
                                                             ? QStringList{storage.origin().path}
                                                             : QStringList()));
    });
    menu->addSeparator();
    const auto testing = [this](AnalysisService::Scope scope) {
        return [this, scope] {
            MainWindow::reveal(m_window.playtest());
            m_window.playtest().run(scope);
        };
    };
    add(menu, "playtest", tr("&Bot playtest"), keys("F7"), testing(AnalysisService::Scope::Level));
    add(menu, "playtestPack", tr("Bot playtest of the pac&k"), keys("Shift+F7"),
        testing(AnalysisService::Scope::Pack));
    add(menu, "balance", tr("Bala&nce the pack…"), keys("F9"), [this] { m_window.balance().present(); });
    add(menu, "addReports", tr("Add &testers' reports…"), {}, [this] { m_window.balance().askForReports(); });
    menu->addSeparator();
    QAction* watch = add(menu, "watchLastRun", tr("&Watch the last run"), keys("F8"), [&] {
        if (const auto& run = playOverlay.lastRun())
            playOverlay.watch(*run);
    });
    watch->setEnabled(false);
    connect(&playOverlay, &PlayOverlay::runRecorded, watch, [watch] { watch->setEnabled(true); });
    add(menu, "clearTrail", tr("&Clear the trail"), keys("Shift+F8"),
        [this] { m_controller->analysis().clearTrails(); });
}

void Menus::createViewMenu()
{
    Canvas& canvas = m_window.canvas();
    ToolSettings& toolSettings = m_window.toolSettings();
    auto* menu = new QMenu(tr("&View"), m_window.menuBar());
    m_window.menuBar()->insertMenu(m_window.menuBar()->actions().at(2), menu);
    add(menu, "previewMotion", tr("Preview &motion"), keys("P"), [this] { m_window.timeSlider().toggle(); });
    menu->addSeparator();
    add(
        menu, "zoomIn", tr("Zoom &in"), keys(QKeySequence::ZoomIn, "Ctrl+="),
        [&] { canvas.setZoom(canvas.zoom() * 1.25); }, Interrupts::No);
    add(
        menu, "zoomOut", tr("Zoom &out"), keys(QKeySequence::ZoomOut),
        [&] { canvas.setZoom(canvas.zoom() / 1.25); }, Interrupts::No);
    add(
        menu, "fit", tr("&Fit the field"), keys("Ctrl+0"), [&] { canvas.fit(); }, Interrupts::No);
    add(
        menu, "actualSize", tr("&Actual size"), keys("Ctrl+1"), [&] { canvas.setZoom(1); }, Interrupts::No);
    menu->addSeparator();
    const auto addSwitch = [&](const char* name, const QString& text, const QList<QKeySequence>& shortcut,
                               bool on, const std::function<void(bool)>& set) {
        QAction* action = add(
            menu, name, text, shortcut, [] {}, Interrupts::No);
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, this, set);
        return action;
    };
    const auto snapping = [&toolSettings](bool ToolSettings::Options::*option) {
        return [&toolSettings, option](bool on) {
            ToolSettings::Options options = toolSettings.options();
            options.*option = on;
            toolSettings.setOptions(options);
        };
    };
    addSwitch("grid", tr("Show the &grid"), keys("Ctrl+'"), true,
              [&](bool on) { canvas.levelItem().setGridShown(on); });
    addSwitch("snapToGrid", tr("&Snap to the grid"), keys("Ctrl+;"), toolSettings.options().snapToGrid,
              snapping(&ToolSettings::Options::snapToGrid));
    addSwitch("snapToObjects", tr("Snap to &neighbours"), {}, toolSettings.options().snapToObjects,
              snapping(&ToolSettings::Options::snapToObjects));
    m_window.addToolBar(new ToolBar(m_window.commands(), m_symmetry));
    menu->addSeparator();
    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (const QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        panels->addAction(dock->toggleViewAction());
    for (const QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        panels->addAction(bar->toggleViewAction());
    add(panels, "resetLayout", tr("Reset the layout"), {}, [this] { m_window.resetLayout(); });
    addSwitch("dark", tr("&Dark interface"), {}, settings::isDark(), settings::setDark);

    createLanguageMenu(menu);
}

void Menus::createLanguageMenu(QMenu* view)
{
    QMenu* menu = view->addMenu(tr("&Language"));
    auto* group = new QActionGroup(this);
    for (const QString& code : QStringList{QString()} + languages()) {
        const QString name = code.isEmpty() ? tr("As the system") : ownNameOf(code);
        QAction* action = add(menu, "language_" + code, name, {}, [code] { chooseLanguage(code); });
        action->setCheckable(true);
        group->addAction(action)->setChecked(code == chosenLanguage());
    }
}

void Menus::createHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, "manual", tr("Ma&nual"), keys(QKeySequence::HelpContents, "F1"),
        [this] { showManual(m_window); });
    add(menu, "keys", tr("&Mouse and keys"), {}, [this] {
        Message(&m_window, QMessageBox::NoIcon,
                tr("%1 finds every command and shows its key. On the canvas:")
                    .arg(m_window.commands().keyText("search")),
                QMessageBox::Ok,
                {tr("The wheel zooms. The middle button, or Space and the left button, pans."),
                 tr("The right button erases while you draw, and Esc cancels a drag."),
                 tr("The arrow keys nudge the selection by a pixel, and with Shift by a cell."),
                 tr("Without a mouse: the arrow keys move a cursor, Enter clicks, and Shift with the arrows "
                    "drags. Ctrl makes half steps, and Esc leads back from a panel.")})
            .exec();
    });
    add(menu, "about", tr("&About Brickwright"), {}, [this] {
        QMessageBox::about(&m_window, plainText(*find("about")),
                           "<b>Brickwright " + QApplication::applicationVersion() + "</b><p>" +
                               tr("A level editor and player for brick-breaker games."));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace bw

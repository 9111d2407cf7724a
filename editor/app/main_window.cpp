#include "app/main_window.h"

#include "app/art_menu.h"
#include "app/balance_window.h"
#include "app/menus.h"
#include "app/pack_tabs.h"
#include "app/search_entries.h"
#include "app/status_bar.h"
#include "canvas/time_slider.h"
#include "formats/asset_file.h"
#include "panels/asset_dialogs.h"
#include "panels/assets_panel.h"
#include "panels/find_panel.h"
#include "panels/group_path.h"
#include "panels/inspector.h"
#include "panels/level_list.h"
#include "panels/object_list.h"
#include "panels/palette.h"
#include "panels/playtest_panel.h"
#include "panels/problems_panel.h"
#include "panels/triggers_panel.h"
#include "screens/keys.h"
#include "wording/language.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QStringEncoder>
#include <QToolBar>
#include <QToolTip>
#include <QUndoView>

namespace bw {

MainWindow::MainWindow() : m_files(m_workspace, this)
{
    setAcceptDrops(true);
    settings::keepRecentColors(m_toolSettings);
    createInterface();
    connect(&m_files, &FileCommands::statusMessage, this, &MainWindow::showMessage);
    connect(&m_files, &FileCommands::reportOpened, this,
            [this](const QString& path) { balance().addReports({path}); });
    connect(&m_workspace, &Workspace::currentAboutToChange, this, &MainWindow::leavePack);
    connect(&m_workspace, &Workspace::currentChanged, this, &MainWindow::showPack);
    connect(&m_workspace, &Workspace::removed, this,
            [this](PackController& pack) { m_viewStates.erase(&pack); });

    const QSettings stored;
    if (!restoreGeometry(stored.value("window/geometry").toByteArray()))
        settings::sizeToScreen(*this, {1400, 900});
    m_usualLayout = saveState();
    restoreLayout(stored.value("window/layout").toByteArray());
    m_narrowLayout.remember();
    showPack();
}

MainWindow::~MainWindow()
{
    destroyInterface(); // The widgets refer to our members, which would otherwise go first.
}

void MainWindow::createInterface()
{
    m_language = currentLanguage();
    m_canvas = new Canvas(pack(), m_toolSettings);
    m_tools = std::make_unique<Toolbox>(m_toolSettings, *m_canvas);
    auto* tabs = new PackTabs(m_workspace);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs);
    column->addWidget(m_canvas, 1);
    m_groupPath = new GroupPath(pack(), centre);
    m_timeSlider = new TimeSlider(*m_canvas);
    auto* underCanvas = new QHBoxLayout;
    underCanvas->addWidget(m_groupPath, 3);
    underCanvas->addWidget(m_timeSlider, 2);
    column->addLayout(underCanvas);
    setCentralWidget(centre);
    connect(tabs, &PackTabs::closeRequested, this, [this](PackController& closing) {
        prepareCommand(Interrupts::Yes);
        m_files.close(closing);
    });

    m_playOverlay = new PlayOverlay(m_workspace, this);
    connect(&m_files, &FileCommands::replayOpened, m_playOverlay, &PlayOverlay::watch);
    connect(m_playOverlay, &PlayOverlay::saveRequested, &m_files, &FileCommands::saveReplay);
    connect(m_playOverlay, &PlayOverlay::left, m_canvas, qOverload<>(&QWidget::setFocus));

    createPanels();
    createDocks();
    m_status = new StatusBar(pack(), *m_canvas, *m_tools);
    setStatusBar(m_status);
    connect(m_status, &StatusBar::problemsRequested, this, [this] { reveal(*m_problems); });
    connect(m_tools.get(), &Toolbox::chosen, m_status, &QStatusBar::clearMessage);
    createCommands();
}

void MainWindow::createCommands()
{
    m_commands = std::make_unique<CommandRegistry>(this);
    m_menus = std::make_unique<Menus>(*this);
    m_commands->loadKeys();
    connect(m_commands.get(), &CommandRegistry::aboutToRun, this, &MainWindow::prepareCommand);
    connect(m_commands.get(), &CommandRegistry::keysStored, this, [] {
        for (MainWindow* window : all())
            window->commands().loadKeys();
    });
}

void MainWindow::destroyInterface()
{
    pack().cancelGesture();
    pack().disconnect(this);
    m_canvas->blockSignals(true);
    delete std::exchange(m_balance, nullptr);
    m_menus.reset();
    m_commands.reset();
    delete m_status;
    delete m_playOverlay;
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete menuWidget();
    m_tools.reset();
    delete takeCentralWidget();
}

/// Builds the widgets anew, which reaches every text. The packs and their histories stay as they are.
void MainWindow::retranslate()
{
    if (m_language == currentLanguage())
        return;
    m_playOverlay->leave();
    leavePack();
    const QByteArray layout = m_narrowLayout.wideState();
    const ToolId tool = m_tools->currentId();
    const bool showsGrid = m_commands->action("grid")->isChecked();
    const std::optional<Replay> lastRun = m_playOverlay->lastRun();
    const PlaytestPanel::Choices choices = m_playtest->choices();
    const bool showsBalance = m_balance && m_balance->isVisible();
    destroyInterface();
    createInterface();
    m_commands->action("grid")->setChecked(showsGrid);
    if (lastRun)
        m_playOverlay->setLastRun(*lastRun);
    m_playtest->setChoices(choices);
    centralWidget()->show(); // The docks would take the room of a widget that is still hidden.
    m_narrowLayout.setWideState(layout);
    m_tools->choose(tool);
    showPack();
    if (showsBalance)
        balance().show();
}

void MainWindow::changeEvent(QEvent* event)
{
    // The widgets go later, because one of their menus is still running the command.
    if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &MainWindow::retranslate, Qt::QueuedConnection);
    QMainWindow::changeEvent(event);
}

void MainWindow::leavePack()
{
    prepareCommand(Interrupts::Yes);
    m_viewStates[&pack()] = m_canvas->state();
    pack().disconnect(this);
}

void MainWindow::showPack()
{
    PackController& shown = pack();
    m_canvas->setController(shown);
    m_canvas->setState(m_viewStates[&shown]);
    m_palette->setController(shown);
    m_levels->setController(shown);
    m_objects->setController(shown);
    m_find->setController(shown);
    m_assets->setController(shown);
    m_inspector->setController(shown);
    m_problems->setController(shown);
    m_playtest->setController(shown);
    if (m_balance)
        m_balance->setController(shown);
    m_triggers->setController(shown);
    m_groupPath->setController(shown);
    m_timeSlider->setController(shown);
    m_status->setController(shown);
    m_menus->setController(shown);
    m_history->setStack(&shown.document().undoStack());
    connect(&shown, &PackController::titleChanged, this, &MainWindow::updateTitle);
    connect(&shown, &PackController::historyChanged, this, &MainWindow::updateHistoryLabel);
    connect(&shown, &PackController::statusMessage, this, &MainWindow::showMessage);
    connect(&shown, &PackController::refused, this, &MainWindow::showRefusal);
    updateTitle();
    updateHistoryLabel();
    m_canvas->setFocus();
}

void MainWindow::prepareCommand(Interrupts interrupts)
{
    commitTyping();
    if (interrupts == Interrupts::Yes) {
        pack().cancelGesture();
        document().history().endMerging();
    }
}

MainWindow& MainWindow::createOwnWindow()
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    return *window;
}

std::vector<MainWindow*> MainWindow::all()
{
    std::vector<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget))
            windows.push_back(window);
    }
    return windows;
}

void MainWindow::quit()
{
    settings::OpenFiles everything;
    for (MainWindow* window : all()) {
        if (!window->isVisible())
            continue;
        if (!window->close())
            return;
        const settings::OpenFiles open = window->files().openFiles();
        everything.files.insert(everything.files.end(), open.files.begin(), open.files.end());
        everything.current = open.current;
        settings::setOpenFiles(everything);
    }
}

void MainWindow::start(const QStringList& paths, std::optional<std::size_t> level)
{
    show();
    m_files.start(paths, level);
    if (pack().storage().origin().isSample() && m_status->currentMessage().isEmpty())
        m_status->showMessage(tr("Press %1 to play this level, or %2 to paint bricks into it.")
                                  .arg(m_commands->keyText("play"), m_commands->keyText("brush")),
                              20'000);
}

void MainWindow::createPanels()
{
    m_palette = new Palette(pack(), m_toolSettings);
    m_levels = new LevelList(pack());
    m_objects = new ObjectList(pack());
    m_find = new FindPanel(pack());
    m_assets = new AssetsPanel(pack());
    m_inspector = new Inspector(pack());
    m_problems = new ProblemsPanel(pack());
    m_playtest = new PlaytestPanel(pack());
    m_triggers = new TriggersPanel(pack());
    m_history = new QUndoView;
    m_history->setAccessibleName(tr("History"));
    connect(m_problems, &ProblemsPanel::problemChosen, m_canvas, &Canvas::showProblem);
    connect(m_playtest, &PlaytestPanel::heatMapChosen, m_canvas, &Canvas::setHeatMap);
    connect(m_playtest, &PlaytestPanel::watchRequested, m_playOverlay, &PlayOverlay::watch);
    connect(m_playtest, &PlaytestPanel::balanceRequested, this, [this] { balance().present(); });
    connect(m_triggers, &TriggersPanel::triggerChosen, this, [this] { reveal(*m_triggers); });
    connect(m_palette, &Palette::chosen, m_tools.get(), &Toolbox::followPalette);
    connect(m_palette, &Palette::colorChosen, m_tools.get(), &Toolbox::followColor);
    connect(m_palette, &Palette::pieceChosen, this, [this](Piece piece) {
        prepareCommand(Interrupts::Yes);
        m_tools->takePiece(piece);
    });
    connect(m_palette, &Palette::prefabChosen, this, [this](const std::string& name) {
        prepareCommand(Interrupts::Yes);
        m_tools->takePrefab(name);
    });
    connect(m_inspector, &Inspector::pathRequested, this, [this] {
        m_tools->choose(ToolId::Path);
        m_canvas->setFocus();
    });
    connect(m_inspector, &Inspector::handlesRequested, m_tools.get(), &Toolbox::reshapeSelection);
    connect(m_inspector, &Inspector::colorChosen, &m_toolSettings, &ToolSettings::addRecentColor);
    const auto showPicked = [this](const Rect& area) {
        m_tools->choose(ToolId::Select);
        m_canvas->reveal(area);
    };
    connect(m_objects, &ObjectList::picked, this, showPicked);
    connect(m_find, &FindPanel::picked, this, showPicked);
    connect(m_assets, &AssetsPanel::picked, this, showPicked);
    connect(m_assets, &AssetsPanel::addRequested, this, [this] { addArt(askForAssetFiles(this)); });
    connect(m_assets, &AssetsPanel::useRequested, this, [this](const Asset& asset, const QPoint& position) {
        ArtMenu(document(), asset, std::nullopt, this).exec(position);
    });
    connect(m_find, &FindPanel::changedAll, this, &MainWindow::commitTyping);
}

void MainWindow::createDocks()
{
    const auto addDock = [this](const char* name, const QString& title, QWidget* panel,
                                Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(panel);
        addDockWidget(area, dock);
        return dock;
    };
    const auto scrolling = [](QWidget* panel) {
        auto* scroller = new QScrollArea;
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidget(panel);
        return scroller;
    };
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    QDockWidget* palette = addDock("paletteDock", tr("Palette"), m_palette, left);
    QDockWidget* levels = addDock("levelsDock", tr("Levels"), m_levels, left);
    QDockWidget* inspector = addDock("inspectorDock", tr("Inspector"), m_inspector, right);
    QDockWidget* problems = addDock("problemsDock", tr("Problems"), m_problems, right);
    QDockWidget* playtest = addDock("playtestDock", tr("Playtest"), scrolling(m_playtest), right);
    QDockWidget* find = addDock("findDock", tr("Find"), scrolling(m_find), right);
    tabifyDockWidget(levels, addDock("objectsDock", tr("Objects"), m_objects, left));
    tabifyDockWidget(levels, addDock("assetsDock", tr("Assets"), m_assets, left));
    tabifyDockWidget(inspector, addDock("triggersDock", tr("Triggers"), m_triggers, right));
    tabifyDockWidget(inspector, playtest);
    tabifyDockWidget(inspector, find);
    tabifyDockWidget(problems, addDock("historyDock", tr("History"), m_history, right));
    for (QDockWidget* front : {levels, inspector, problems})
        front->raise();
    // The inspector comes to the front for a selection, unless it would cover results that are being read.
    connect(m_canvas, &Canvas::picked, inspector, [this, inspector, playtest, find] {
        const auto wouldCover = [&](QDockWidget* dock) {
            return !dock->visibleRegion().isEmpty() && tabifiedDockWidgets(inspector).contains(dock);
        };
        if (!inspector->isFloating() && !wouldCover(playtest) && !wouldCover(find))
            inspector->raise();
    });
    resizeDocks({palette, inspector}, {240, fontMetrics().horizontalAdvance(u'0') * 38}, Qt::Horizontal);
    resizeDocks({palette, levels}, {436, 249}, Qt::Vertical);
    resizeDocks({inspector, problems}, {500, 150}, Qt::Vertical);
}

BalanceWindow& MainWindow::balance()
{
    if (!m_balance)
        m_balance = new BalanceWindow(*this);
    return *m_balance;
}

void MainWindow::resetLayout()
{
    m_narrowLayout.setWideState(m_usualLayout);
}

/// A layout that was stored before a dock existed would leave that one squeezed in on its own.
void MainWindow::restoreLayout(const QByteArray& state)
{
    // For a window that is about to be maximized, Qt keeps the state to apply it again, and crashes if a dock
    // has been moved by then.
    const Qt::WindowStates wanted = windowState();
    setWindowState(Qt::WindowNoState);
    restoreState(state);
    setWindowState(wanted);
    for (const auto& [name, neighbour] :
         {std::pair("objectsDock", "levelsDock"), std::pair("assetsDock", "levelsDock"),
          std::pair("findDock", "inspectorDock"), std::pair("triggersDock", "inspectorDock")}) {
        auto* host = findChild<QDockWidget*>(neighbour);
        const QByteArray storedName = QStringEncoder(QStringEncoder::Utf16BE).encode(QString(name));
        if (state.isEmpty() || state.contains(storedName) || host->isFloating())
            continue;
        tabifyDockWidget(host, findChild<QDockWidget*>(name));
        host->raise();
    }
}

void MainWindow::showSearch()
{
    connect(new SearchOverlay(searchEntriesOf(*this), *this), &SearchOverlay::closed, m_canvas,
            qOverload<>(&QWidget::setFocus));
}

void MainWindow::addArt(const QStringList& paths, std::optional<Vec2> point)
{
    const std::vector<Asset> loaded = loadAssetFiles(pack(), paths, this);
    if (loaded.size() > 1) {
        assets::add(document(), loaded);
        reveal(*m_assets);
    } else if (loaded.size() == 1) {
        ArtMenu menu(document(), loaded.front(), point, this);
        if (paths.size() == 1 && loaded.front().medium() == Medium::Picture)
            menu.addChoice("asMosaic", tr("Bricks from its pi&xels…"),
                           [&] { pictureDialogs().mosaic(paths.front()); });
        const QWidget& viewport = *m_canvas->viewport();
        menu.exec(
            viewport.mapToGlobal(point ? m_canvas->mapFromScene(toQt(*point)) : viewport.rect().center()));
    }
}

void MainWindow::reveal(QWidget& panel)
{
    for (QWidget* holder = &panel; holder; holder = holder->parentWidget()) {
        if (qobject_cast<QDockWidget*>(holder)) {
            holder->show();
            holder->raise();
        }
    }
}

void MainWindow::commitTyping()
{
    // A floating dock is a window of its own, so the canvas cannot take the focus from it.
    if (QWidget* field = QApplication::focusWidget(); field && qobject_cast<QDockWidget*>(field->window()))
        field->clearFocus();
    if (m_canvas->isEnabled())
        m_canvas->setFocus();
}

void MainWindow::updateTitle()
{
    setWindowTitle(pack().displayName().replace("[*]", "[*][*]") + "[*] – Brickwright");
    setWindowModified(document().isModified());
}

void MainWindow::updateHistoryLabel()
{
    const QString label =
        document().history().isComplete() ? tr("As opened") : tr("The earliest state that is kept");
    if (label != m_history->emptyLabel())
        m_history->setEmptyLabel(label);
}

void MainWindow::showMessage(const QString& text)
{
    m_status->showMessage(text, 6000);
}

/// It shows at the pointer too, which is where the designer is looking.
void MainWindow::showRefusal(const QString& text)
{
    showMessage(text);
    QToolTip::showText(QCursor::pos(), "<p>" + text.toHtmlEscaped() + "</p>", this, {}, 3000);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    AnalysisService& analysis = pack().analysis();
    if (event->key() != Qt::Key_Escape) {
        if (!runCommandAtPlaceOf(*event))
            QMainWindow::keyPressEvent(event);
    } else if (!m_canvas->hasFocus()) {
        commitTyping(); // This leads from any panel back to the canvas.
    } else if (analysis.isPlaytesting()) {
        analysis.stopPlaytest();
    } else if (analysis.isCheckSlow()) {
        analysis.stopCheck();
    }
}

/// This gets the keys that nobody took: a French keyboard has no digits without Shift, and a Russian one no
/// Latin letters.
bool MainWindow::runCommandAtPlaceOf(const QKeyEvent& event)
{
    const int key = latinKeyOf(event);
    if (key == event.key() || !menuBar()->isEnabled())
        return false;
    const QKeySequence pressed(
        QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, static_cast<Qt::Key>(key)));
    QAction* action = m_commands->actionWith(pressed);
    if (!action || !action->isEnabled())
        return false;
    action->trigger();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    prepareCommand(Interrupts::Yes);
    event->setAccepted(m_files.settleUnsavedWork());
    if (!event->isAccepted())
        return;
    m_playOverlay->leave(); // This brings back the docks that it put away.
    if (m_balance)
        m_balance->close();
    settings::setOpenFiles(m_files.openFiles());
    QSettings stored;
    stored.setValue("window/geometry", saveGeometry());
    stored.setValue("window/layout", m_narrowLayout.wideState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() && !m_playOverlay->isVisible())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // This happens later, so that the program that they were dragged from does not wait for our dialogs.
    const QPoint onCanvas = m_canvas->viewport()->mapFrom(this, event->position().toPoint());
    const auto point = m_canvas->viewport()->rect().contains(onCanvas)
                           ? std::optional(m_canvas->toLevel(onCanvas))
                           : std::nullopt;
    QTimer::singleShot(0, this, [this, point, urls = event->mimeData()->urls()] {
        prepareCommand(Interrupts::Yes);
        QStringList art;
        for (const QUrl& url : urls) {
            if (url.isLocalFile() && isAssetFile(url.toLocalFile()))
                art.append(url.toLocalFile());
            else if (url.isLocalFile())
                m_files.open(url.toLocalFile());
        }
        addArt(art, point);
    });
}

} // namespace bw

#include "app/main_window.h"

#include "app/menus.h"
#include "app/settings.h"
#include "app/status_bar.h"
#include "campaign/playable_pack.h"
#include "panels/inspector.h"
#include "panels/level_list.h"
#include "panels/palette.h"
#include "panels/playtest_panel.h"
#include "player/keys.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QImageReader>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QToolTip>
#include <QUndoView>

namespace bw {

MainWindow::MainWindow()
    : m_files(m_document, this), m_canvas(new Canvas(m_document, m_toolSettings)),
      m_tools(std::make_unique<Toolbox>(m_document, m_toolSettings, *m_canvas)),
      m_playOverlay(new PlayOverlay(m_document, *m_canvas, this)), m_palette(new Palette(m_toolSettings)),
      m_levels(new LevelList(m_document)), m_problems(new ProblemsPanel(m_document, *m_canvas)),
      m_playtest(new PlaytestPanel(m_document, *m_canvas))
{
    setCentralWidget(m_canvas);
    setAcceptDrops(true);
    createDocks();
    auto* status = new StatusBar(m_document, *m_canvas, *m_tools, *m_problems);
    connect(status, &StatusBar::problemsRequested, this, [this] { reveal(*m_problems); });
    setStatusBar(status);
    new Menus(*this);

    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&m_files.storage(), &Storage::originChanged, this, &MainWindow::updateTitle);
    const auto mention = [this](const QString& text) { statusBar()->showMessage(text, 6000); };
    connect(&m_files, &FileCommands::statusMessage, this, mention);
    connect(&m_document, &Document::statusMessage, this, mention);
    connect(&m_document, &Document::refused, this, &MainWindow::say);
    connect(&m_files, &FileCommands::replayOpened, m_playOverlay, &PlayOverlay::watch);
    connect(m_playtest, &PlaytestPanel::watchRequested, m_playOverlay, &PlayOverlay::watch);
    connect(m_playOverlay, &PlayOverlay::saveRequested, &m_files, &FileCommands::saveReplay);
    connect(m_tools.get(), &Toolbox::chosen, statusBar(), &QStatusBar::clearMessage);
    connect(&m_document, &Document::levelsChanged, statusBar(), &QStatusBar::clearMessage);
    updateTitle();

    const QSettings stored;
    if (!restoreGeometry(stored.value("window/geometry").toByteArray()))
        settings::sizeToScreen(*this, {1400, 900});
    m_usualLayout = saveState();
    restoreState(stored.value("window/layout").toByteArray());
    m_canvas->setFocus();
}

MainWindow::~MainWindow()
{
    // Our widgets refer to our members, which would otherwise go first.
    m_document.interrupt();
    m_document.undoStack().blockSignals(true);
    m_canvas->blockSignals(true);
    delete statusBar();
    delete m_playOverlay;
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    m_tools.reset();
    delete m_canvas;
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

void MainWindow::start(const QString& path, std::size_t level)
{
    if (path.isEmpty()) {
        showSample();
        m_document.setCurrent(level);
    }
    show();
    // Each restored document gets a window, and so does the file.
    MainWindow* unused = this;
    const auto takeWindow = [&]() -> MainWindow& {
        MainWindow& window = unused ? *unused : createOwnWindow();
        unused = nullptr;
        window.show();
        return window;
    };
    bool isOpen = path.isEmpty();
    for (const Recovery::Orphan& orphan : m_files.askWhichToRestore()) {
        if (takeWindow().files().restore(orphan) && QFileInfo(orphan.origin.path) == QFileInfo(path))
            isOpen = true;
    }
    if (!isOpen)
        takeWindow().files().open(path, level, FileCommands::LostWork::Ignore);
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
    connect(m_palette, &Palette::chosen, m_tools.get(), &Toolbox::followPalette);
    connect(m_palette, &Palette::colorChosen, m_tools.get(), &Toolbox::followColor);
    auto* history = new QUndoView(&m_document.undoStack());
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_playtest);

    QDockWidget* paletteDock = addDock("paletteDock", tr("Palette"), m_palette, Qt::LeftDockWidgetArea);
    QDockWidget* levels = addDock("levelsDock", tr("Levels"), m_levels, Qt::LeftDockWidgetArea);
    auto* values = new Inspector(m_document);
    connect(values, &Inspector::pathRequested, this, [this] {
        m_tools->choose(ToolId::Path);
        m_canvas->setFocus();
    });
    QDockWidget* inspector = addDock("inspectorDock", tr("Inspector"), values, Qt::RightDockWidgetArea);
    QDockWidget* problemsDock = addDock("problemsDock", tr("Problems"), m_problems, Qt::RightDockWidgetArea);
    QDockWidget* playtestDock = addDock("playtestDock", tr("Playtest"), scroller, Qt::RightDockWidgetArea);
    tabifyDockWidget(inspector, playtestDock);
    tabifyDockWidget(playtestDock, addDock("historyDock", tr("History"), history, Qt::RightDockWidgetArea));
    inspector->raise();
    connect(m_canvas, &Canvas::picked, inspector, [inspector] {
        if (!inspector->isFloating())
            inspector->raise();
    });
    resizeDocks({paletteDock, inspector}, {240, fontMetrics().horizontalAdvance(u'0') * 38}, Qt::Horizontal);
    resizeDocks({paletteDock, levels}, {410, 275}, Qt::Vertical);
    resizeDocks({inspector, problemsDock}, {520, 130}, Qt::Vertical);
}

void MainWindow::resetLayout()
{
    restoreState(m_usualLayout);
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

void MainWindow::showSample()
{
    m_files.open(shippedPackPaths().front());

    statusBar()->showMessage(tr("Press F5 to play this level, or B to paint bricks into it."), 20'000);
}

void MainWindow::commitTyping()
{
    if (m_canvas->isEnabled())
        m_canvas->setFocus();
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*] – Brickwright");
    setWindowModified(m_document.isModified());
}

/// Also at the pointer, which is where the designer is looking.
void MainWindow::say(const QString& text)
{
    statusBar()->showMessage(text, 6000);
    QToolTip::showText(QCursor::pos(), "<p>" + text.toHtmlEscaped() + "</p>", this, {}, 3000);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        commitTyping(); // Which leads from any panel back to the canvas.
    else if (!runCommandAtPlaceOf(*event))
        QMainWindow::keyPressEvent(event);
}

/// For a key that nobody took: a French keyboard has no digits without Shift, and a Russian one no Latin
/// letters.
bool MainWindow::runCommandAtPlaceOf(const QKeyEvent& event)
{
    const int key = latinKeyOf(event);
    if (key == event.key() || !menuBar()->isEnabled())
        return false;
    const QKeySequence pressed(
        QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, static_cast<Qt::Key>(key)));
    for (QAction* action : findChildren<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(pressed)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    commitTyping();
    event->setAccepted(m_files.settleUnsavedWork());
    if (!event->isAccepted())
        return;
    m_playOverlay->leave(); // Brings back the docks that it put away.
    QSettings stored;
    stored.setValue("window/geometry", saveGeometry());
    stored.setValue("window/layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() && !m_playOverlay->isVisible())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the program that it was dragged from does not wait for our dialogs.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (QImageReader::supportedImageFormats().contains(QFileInfo(path).suffix().toLower().toUtf8()))
            patternDialogs().mosaic(path);
        else
            m_files.open(path);
    });
}

} // namespace bw

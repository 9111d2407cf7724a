#include "app/balance_window.h"

#include "app/main_window.h"
#include "app/messages.h"
#include "app/when_idle.h"
#include "balance/testers_panel.h"
#include "panels/playtest_panel.h"
#include "wording/balance_text.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace bw {

BalanceWindow::BalanceWindow(MainWindow& editor)
    : QWidget(&editor, Qt::Window), m_editor(editor), m_view(new BalanceView(editor.pack()))
{
    setObjectName("balanceWindow");
    setAcceptDrops(true);
    (new QVBoxLayout(this))->addWidget(m_view);
    layout()->setContentsMargins({});
    if (!restoreGeometry(QSettings().value("window/balanceGeometry").toByteArray()))
        resize(QSize(1180, 740).boundedTo(screen()->availableSize() - QSize(40, 60)));
    for (const char* command : {"undo", "redo", "save", "nextTab", "previousTab"})
        addAction(editor.commands().action(command));

    // There is one choice of bot for the whole editor.
    PlaytestPanel& panel = editor.playtest();
    const auto takeOptions = [this, &panel] { m_view->setOptions(panel.choices().options()); };
    const auto change = [&panel](const auto& alter) {
        PlaytestPanel::Choices choices = panel.choices();
        alter(choices);
        panel.setChoices(choices);
    };
    takeOptions();
    connect(&panel, &PlaytestPanel::botChosen, this, takeOptions);
    connect(m_view, &BalanceView::skillChosen, this, [=](Skill skill) {
        change([skill](PlaytestPanel::Choices& choices) { choices.skill = skill; });
        takeOptions();
    });
    connect(m_view, &BalanceView::editRequested, this, &BalanceWindow::showEditor);
    TestersPanel* testers = &m_view->testersPanel();
    connect(testers, &TestersPanel::addRequested, this, &BalanceWindow::askForReports);
    connect(testers, &TestersPanel::heatMapRequested, this, [this, change, &panel](HeatMapKind kind) {
        change([kind](PlaytestPanel::Choices& choices) { choices.heatMap = kind; });
        MainWindow::reveal(panel);
        m_editor.playOverlay().leave();
        showEditor();
    });
    connect(testers, &TestersPanel::watchRequested, this,
            [this](const Replay& replay, Step step, const QString& note) {
                m_editor.playOverlay().watchMoment(replay, step, note);
                showEditor();
            });
    setController(editor.pack());
}

void BalanceWindow::setController(PackController& controller)
{
    m_controller.reset(controller);
    m_view->setController(controller);
    const auto showTitle = [this] {
        setWindowTitle(tr("Balance of %1").arg(m_controller->displayName().replace("[*]", "[*][*]")));
    };
    showTitle();
    connect(&controller, &PackController::titleChanged, this, showTitle);
    connect(&controller, &PackController::reportsLoaded, this, &BalanceWindow::tellOf);
}

void BalanceWindow::present()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void BalanceWindow::showEditor()
{
    m_editor.raise();
    m_editor.activateWindow();
}

void BalanceWindow::askForReports()
{
    const QString filters = tr("Testers' reports") + " (*.bricks-report);;" + tr("All files") + " (*)";
    addReports(QFileDialog::getOpenFileNames(isVisible() ? this : parentWidget(), tr("Add testers' reports"),
                                             {}, filters));
}

void BalanceWindow::addReports(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_controller->testers().add(paths);
    m_view->showTesters();
    present();
}

void BalanceWindow::tellOf(const ReportsLoaded& outcome)
{
    const QString summary = describe(outcome.intake, m_controller->testers().strayAttempts());
    m_controller->document().announce(summary);
    if (outcome.troubles.isEmpty())
        return;
    whenIdle(*this, [this, summary, troubles = outcome.troubles] {
        Message(this, QMessageBox::Warning, summary + u' ' + tr("This was left out:"), QMessageBox::Ok,
                troubles)
            .exec();
    });
}

void BalanceWindow::hideEvent(QHideEvent* /*event*/)
{
    QSettings().setValue("window/balanceGeometry", saveGeometry());
}

void BalanceWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel) || event->matches(QKeySequence::Close))
        close();
    else
        QWidget::keyPressEvent(event);
}

void BalanceWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void BalanceWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    addReports(paths);
}

} // namespace bw

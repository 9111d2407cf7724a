#include "balance/testers_panel.h"

#include "wording/balance_text.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace bw {

TestersPanel::TestersPanel(QWidget* parent)
    : QWidget(parent), m_summary(new QLabel), m_notes(new QListWidget),
      m_forget(new QPushButton(tr("Forget them"))), m_losses(new QPushButton(tr("Show lost balls"))),
      m_trails(new QPushButton(tr("Show trails")))
{
    auto* add = new QPushButton(tr("Add &reports…"));
    auto* column = new QVBoxLayout(this);
    const auto addButtons = [&](QPushButton* first, QPushButton* second) {
        auto* row = new QHBoxLayout;
        row->addWidget(first);
        row->addWidget(second);
        column->addLayout(row);
    };
    addButtons(add, m_forget);
    column->addWidget(m_summary);
    column->addWidget(m_notes, 1);
    addButtons(m_losses, m_trails);
    m_summary->setWordWrap(true);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setObjectName("testersSummary");
    m_notes->setObjectName("notes");
    m_notes->setAccessibleName(tr("Testers' notes"));
    m_notes->setWordWrap(true);
    m_notes->setTextElideMode(Qt::ElideNone);
    m_notes->setAlternatingRowColors(true);
    m_notes->setSpacing(2);
    m_notes->setResizeMode(QListView::Adjust);
    m_notes->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_notes->setToolTip(tr("Click a note to see that moment of the tester's game."));
    m_forget->setObjectName("forgetReports");
    m_forget->setToolTip(tr("The files stay where they are."));
    m_losses->setObjectName("testerLosses");

    connect(add, &QPushButton::clicked, this, &TestersPanel::addRequested);
    connect(m_forget, &QPushButton::clicked, this, [this] { m_controller->testers().clear(); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_notes, signal, this, [this](const QModelIndex& item) { watch(item.row()); });
    connect(m_losses, &QPushButton::clicked, this,
            [this] { emit heatMapRequested(HeatMapKind::TesterLosses); });
    connect(m_trails, &QPushButton::clicked, this,
            [this] { emit heatMapRequested(HeatMapKind::TesterTraffic); });
}

void TestersPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::testersChanged, this, &TestersPanel::listNotes);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::CurrentLevel))
            refresh();
    });
    listNotes();
}

void TestersPanel::listNotes()
{
    QStringList texts;
    m_entries.clear();
    const EditableLevels& levels = m_controller->document().levels();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const TesterResult* result = m_controller->testers().resultOf(levels[i]);
        if (!result)
            continue;
        for (const TesterResult::PinnedNote& pinned : result->notes) {
            m_entries.push_back({levels[i], pinned});
            texts.append(QString::number(i + 1) + ". " + levelTitle(levels[i]->settings(), i) + " · " +
                         captionOf(pinned) + "\n“" + toQString(pinned.note.text) + "”");
        }
    }
    // The list keeps its place while the designer works through it.
    bool isSame = texts.size() == m_notes->count();
    for (int row = 0; row < m_notes->count() && isSame; ++row)
        isSame = m_notes->item(row)->text() == texts[row];
    if (!isSame) {
        m_notes->clear();
        m_notes->addItems(texts);
    }
    refresh();
}

void TestersPanel::refresh()
{
    const TesterService& testers = m_controller->testers();
    int attempts = 0;
    int older = 0;
    for (const auto& level : m_controller->document().levels()) {
        const TesterResult* result = testers.resultOf(level);
        attempts += result ? result->attempts : 0;
        older += result ? result->olderAttempts : 0;
    }
    QStringList parts{tr("%Ln report(s)", nullptr, static_cast<int>(testers.paths().size())),
                      tr("%Ln attempt(s) on today's levels", nullptr, attempts)};
    if (older > 0)
        parts.append(tr("%L1 on older drafts").arg(older));
    if (testers.strayAttempts() > 0)
        parts.append(tr("%L1 on levels that this pack does not have").arg(testers.strayAttempts()));
    if (const qsizetype missing = testers.wantedPaths().size() - testers.paths().size();
        missing > 0 && !testers.isLoading())
        parts.append(tr("%Ln earlier report(s) could not be read", nullptr, static_cast<int>(missing)));
    m_summary->setText(testers.wantedPaths().isEmpty()
                           ? tr("A tester saves a report from the game's pause, and "
                                "sends you the file. Drop any number of them here.")
                           : parts.join(", "));
    m_forget->setEnabled(!testers.wantedPaths().isEmpty());
    for (QPushButton* button : {m_losses, m_trails})
        button->setEnabled(m_controller->analysis().findings().testerMaps.has_value());
}

void TestersPanel::watch(int row)
{
    const Entry entry = m_entries.at(row);
    const TesterResult::PinnedNote& pinned = entry.pinned;
    Document& document = m_controller->document();
    const auto level = entry.level.lock();
    if (const auto place = document.indexOf(level.get()))
        document.setCurrent(*place);
    // The designer's own level has the art, which a report leaves out.
    const auto& identity = level ? m_controller->analysis().findings(level).identity : std::nullopt;
    const bool playsAlike = !pinned.isOnOlderDraft && identity && identity->revision == level->revision();
    if (const auto replay = replayOf(pinned.attempt->attempt, playsAlike ? level->snapshot() : pinned.draft))
        emit watchRequested(*replay, pinned.note.step,
                            captionOf(pinned) + ": " + toQString(pinned.note.text));
}

} // namespace bw

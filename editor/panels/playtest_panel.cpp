#include "panels/playtest_panel.h"

#include "document/edit.h"
#include "panels/bar_chart.h"
#include "panels/number_box.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace bw {
namespace {

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

} // namespace

PlaytestPanel::PlaytestPanel(PackController& controller, QWidget* parent)
    : QWidget(parent), m_skill(new QComboBox), m_games(new NumberBox(1, 100'000, NumberBox::Numbers::Whole)),
      m_runLevel(new QPushButton(tr("Test level"))), m_runPack(new QPushButton(tr("Test pack"))),
      m_cancel(new QPushButton(tr("Cancel"))), m_bar(new QProgressBar), m_state(new QLabel),
      m_figures(new QLabel), m_times(new BarChart(tr("Clear times"), 4)), m_heat(new QComboBox)
{
    for (const SkillInfo& skill : skills)
        m_skill->addItem(nameOf(skill.id));
    m_skill->setCurrentText(nameOf(PlaytestOptions().skill));
    m_skill->setAccessibleName(tr("The bot's skill"));
    m_games->setValue(PlaytestOptions().games);
    m_games->setObjectName("games");
    m_games->setAccessibleName(tr("Games"));
    m_runLevel->setObjectName("testLevel");
    m_cancel->setObjectName("cancelTest");
    m_state->setObjectName("playtestState");
    m_state->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addLayout(rowOf({m_skill, m_games, new QLabel(tr("games"))}));
    column->addLayout(rowOf({m_runLevel, m_runPack, m_bar, m_cancel}));
    auto* balance = new QPushButton(tr("Balance the pack…"));
    column->addWidget(balance);
    column->addWidget(m_state);
    column->addWidget(m_heat);
    column->addWidget(m_results = createResults());
    column->addStretch();

    connect(m_runLevel, &QPushButton::clicked, this, [this] { run(AnalysisService::Scope::Level); });
    connect(m_runPack, &QPushButton::clicked, this, [this] { run(AnalysisService::Scope::Pack); });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_controller->analysis().stopPlaytest(); });
    connect(balance, &QPushButton::clicked, this, &PlaytestPanel::balanceRequested);
    connect(m_skill, &QComboBox::activated, this, &PlaytestPanel::botChosen);
    connect(m_games, &NumberBox::entered, this, &PlaytestPanel::botChosen);
    connect(m_heat, &QComboBox::currentIndexChanged, this,
            [this](int row) { emit heatMapChosen(heatMapKinds.at(row)); });
    setController(controller);
}

void PlaytestPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::analysisProgressed, this, &PlaytestPanel::showProgress);
    connect(&controller, &PackController::findingsChanged, this, &PlaytestPanel::showResult);
    connect(&controller, &PackController::settled, this, &PlaytestPanel::showResult);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::CurrentLevel))
            showResult();
    });
    showProgress();
    showResult();
}

QWidget* PlaytestPanel::createResults()
{
    for (const HeatMapKind kind : heatMapKinds)
        m_heat->addItem(nameOf(kind));
    m_heat->setObjectName("heat");
    m_heat->setAccessibleName(tr("Heat map"));
    m_heat->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setWordWrap(true);
    auto* typical = new QPushButton(tr("Watch a good game"));
    auto* worst = new QPushButton(tr("The worst"));
    typical->setObjectName("watch");
    connect(typical, &QPushButton::clicked, this, [this] { watch(false); });
    connect(worst, &QPushButton::clicked, this, [this] { watch(true); });
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_figures, m_times})
        column->addWidget(part);
    column->addLayout(rowOf({typical, worst}));
    auto* par = new QPushButton(tr("Take the par from the bot"));
    par->setObjectName("takePar");
    par->setToolTip(tr("In each selected level that has an up-to-date result, the bot's median time becomes "
                       "the time for three stars."));
    connect(par, &QPushButton::clicked, this, &PlaytestPanel::takePar);
    column->addWidget(par);
    return results;
}

void PlaytestPanel::showProgress()
{
    const bool isRunning = m_controller->analysis().isPlaytesting();
    m_runLevel->setVisible(!isRunning);
    m_runPack->setVisible(!isRunning);
    m_bar->setVisible(isRunning);
    m_cancel->setVisible(isRunning);
    m_bar->setValue(static_cast<int>(m_bar->maximum() * m_controller->analysis().playtestProgress()));
}

PlaytestPanel::Choices PlaytestPanel::choices() const
{
    return {skills.at(m_skill->currentIndex()).id, static_cast<int>(m_games->value().value_or(1)),
            heatMapKinds.at(m_heat->currentIndex())};
}

void PlaytestPanel::setChoices(const Choices& choices)
{
    m_skill->setCurrentText(nameOf(choices.skill));
    m_games->setValue(choices.games);
    m_heat->setCurrentText(nameOf(choices.heatMap));
}

void PlaytestPanel::run(AnalysisService::Scope scope)
{
    m_controller->analysis().startPlaytest(scope, choices().options());
}

void PlaytestPanel::showResult()
{
    const auto& result = m_controller->analysis().findings().botRun;
    m_results->setVisible(result.has_value());
    m_heat->setVisible(result || m_controller->analysis().findings().testerMaps);
    if (!result) {
        m_state->setText(tr("Bots play the level to tell how hard it is. Their figures are not people's."));
        return;
    }
    const bool stale = result->revision != m_controller->level().revision();
    m_state->setText(stale ? "⚠ " + tr("Out of date: the level has been edited since.")
                           : tr("Played by the bot: %1").arg(nameOf(result->playtest.options.skill)));
    m_figures->setEnabled(!stale);
    const Statistics& stats = result->statistics;
    QString table;
    for (const auto& [name, value] : describe(stats, result->difficulty))
        table += "<tr><td>" + name + "&nbsp;</td><td align='right'>" +
                 (table.isEmpty() ? "<b>" + value + "</b>" : value) + "</td></tr>";
    m_figures->setText("<table width='100%' cellspacing='0'>" + table + "</table>");
    std::vector<BarChart::Bar> bars;
    const double tallest =
        stats.clearTimes.empty() ? 1 : *std::max_element(stats.clearTimes.begin(), stats.clearTimes.end());
    for (const int count : stats.clearTimes)
        bars.push_back({count > 0 ? std::optional(count / tallest) : std::nullopt,
                        stale ? Qt::gray : palette().color(QPalette::Highlight)});
    m_times->setBars(bars, clockText(0), clockText(static_cast<double>(bars.size()) * stats.binSeconds));
}

void PlaytestPanel::takePar()
{
    Document& document = m_controller->document();
    Edit edit(document, tr("Take the par from the bot"));
    int taken = 0;
    for (const std::size_t index : LevelIndices(document.selectedLevels())) {
        const std::shared_ptr<EditableLevel>& level = document.levels()[index];
        const auto& result = m_controller->analysis().findings(level).botRun;
        if (!result || result->revision != level->revision() || !result->statistics.medianSeconds)
            continue;
        LevelSettings settings = level->settings();
        settings.par = std::max(static_cast<int>(std::ceil(*result->statistics.medianSeconds)), 1);
        edit.in(level).setSettings(std::move(settings));
        ++taken;
    }
    if (taken == 0)
        return document.refuse(tr("The bot has not cleared the level as it is now."));
    edit.commit();
    document.announce(taken == 1 ? tr("The par is now %1.").arg(clockText(document.level().settings().par))
                                 : tr("Set the par of %L1 levels.").arg(taken));
}

void PlaytestPanel::watch(bool worst)
{
    const auto& result = m_controller->analysis().findings().botRun;
    if (!result)
        return;
    const std::vector<GameSummary>& games = result->playtest.games;
    const auto badness = [](const GameSummary& game) {
        return std::pair(game.outcome != Outcome::Cleared, game.steps);
    };
    const auto worstGame = std::max_element(
        games.begin(), games.end(), [&](const auto& a, const auto& b) { return badness(a) < badness(b); });
    const int index = worst ? static_cast<int>(worstGame - games.begin()) : result->statistics.typicalGame;
    Replay replay;
    const auto playAgain = [&, level = result->level, options = result->playtest.options](
                               TaskControl& control) { replay = recordGame(level, options, index, control); };
    if (m_controller->tasks().run(tr("Recording the game"), playAgain))
        emit watchRequested(replay);
}

} // namespace bw

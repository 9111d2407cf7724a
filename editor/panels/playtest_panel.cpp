#include "panels/playtest_panel.h"

#include "panels/bar_chart.h"
#include "panels/number_box.h"
#include "render/heat.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace bw {
namespace {

enum HeatChoice { NoHeat, Traffic, Losses, LastBricks };

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

} // namespace

PlaytestPanel::PlaytestPanel(Document& document, Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_document(document), m_canvas(canvas), m_skill(new QComboBox),
      m_games(new NumberBox(1, 100'000, NumberBox::Numbers::Whole)),
      m_runLevel(new QPushButton(tr("Test level"))), m_runPack(new QPushButton(tr("Test pack"))),
      m_cancel(new QPushButton(tr("Cancel"))), m_bar(new QProgressBar), m_state(new QLabel),
      m_figures(new QLabel), m_times(new BarChart(tr("Clear times"), 4)), m_heat(new QComboBox)
{
    for (const SkillInfo& skill : skills)
        m_skill->addItem(nameOf(skill.id));
    m_skill->setCurrentIndex(static_cast<int>(PlaytestOptions().skill));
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
    column->addWidget(m_state);
    column->addWidget(m_results = createResults());
    column->addStretch();

    connect(m_runLevel, &QPushButton::clicked, this, [this] { run(Scope::Level); });
    connect(m_runPack, &QPushButton::clicked, this, [this] { run(Scope::Pack); });
    connect(m_cancel, &QPushButton::clicked, this, &PlaytestPanel::cancel);
    connect(&m_poll, &QTimer::timeout, this, [this] { m_bar->setValue(m_progress->permille); });
    connect(m_heat, &QComboBox::currentIndexChanged, this, &PlaytestPanel::showHeat);
    connect(&document, &Document::settled, this, &PlaytestPanel::showResult);
    for (const auto signal : {&Document::findingsChanged, &Document::currentChanged}) {
        connect(&document, signal, this, &PlaytestPanel::showResult);
        connect(&document, signal, this, &PlaytestPanel::showHeat);
    }
    setRunning(nullptr);
    showResult();
}

PlaytestPanel::~PlaytestPanel()
{
    if (m_progress)
        m_progress->cancelled = true;
}

QWidget* PlaytestPanel::createResults()
{
    m_heat->addItems({tr("No heat map"), tr("Heat map: ball traffic"), tr("Heat map: balls lost"),
                      tr("Heat map: last bricks")});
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
    for (QWidget* part : std::initializer_list<QWidget*>{m_heat, m_figures, m_times})
        column->addWidget(part);
    column->addLayout(rowOf({typical, worst}));
    return results;
}

void PlaytestPanel::setRunning(std::shared_ptr<PlaytestProgress> progress)
{
    m_progress = std::move(progress);
    m_runLevel->setVisible(!m_progress);
    m_runPack->setVisible(!m_progress);
    m_bar->setVisible(isRunning());
    m_cancel->setVisible(isRunning());
    if (m_progress)
        m_poll.start(50);
    else
        m_poll.stop();
}

void PlaytestPanel::cancel()
{
    if (m_progress)
        m_progress->cancelled = true;
    setRunning(nullptr);
}

void PlaytestPanel::run(Scope scope)
{
    cancel();
    m_document.interrupt();
    PlaytestOptions options;
    options.skill = static_cast<Skill>(m_skill->currentIndex());
    options.games = static_cast<int>(m_games->value().value_or(1));
    options.heatMaps = true;
    std::vector<std::pair<std::weak_ptr<EditableLevel>, Findings::BotRun>> jobs;
    for (const auto& level : m_document.levels()) {
        if (scope == Scope::Pack || level.get() == &m_document.level())
            jobs.push_back({level, {level->revision(), level->snapshot(), {}, {}}});
    }
    m_bar->setRange(0, 1000);
    m_bar->setValue(0);
    setRunning(std::make_shared<PlaytestProgress>());
    m_worker.start([this, jobs, options, progress = m_progress]() mutable {
        for (auto& job : jobs) {
            std::optional<Playtest> result;
            try {
                result = playtest(job.second.level, options, *progress);
            } catch (const TaskCancelled&) {
                break;
            } catch (const std::exception& error) {
                emit m_document.refused(tr("This level could not be played. %1").arg(describe(error)));
            }
            if (!result)
                break;
            job.second.statistics = summarise(result->games);
            job.second.playtest = std::move(*result);
            QMetaObject::invokeMethod(this, [this, done = std::move(job)] {
                if (const auto level = done.first.lock())
                    m_document.noteBotRun(*level, done.second);
            });
        }
        QMetaObject::invokeMethod(this, [this, progress] {
            if (m_progress == progress)
                setRunning(nullptr);
        });
    });
}

void PlaytestPanel::showResult()
{
    const auto& result = m_document.level().findings.botRun;
    m_results->setVisible(result.has_value());
    if (!result) {
        m_state->setText(tr("Bots play the level to tell how hard it is. Their figures are not people's."));
        return;
    }
    const bool stale = result->revision != m_document.level().revision();
    m_state->setText(stale ? "⚠ " + tr("Out of date: the level has been edited since.")
                           : tr("Played by the bot: %1").arg(nameOf(result->playtest.options.skill)));
    m_figures->setEnabled(!stale);
    const Statistics& stats = result->statistics;
    QString table;
    for (const auto& [name, value] : describe(stats))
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

void PlaytestPanel::showHeat()
{
    AnalysisOverlay& overlay = m_canvas.editOverlay();
    overlay.heat = {};
    overlay.hotObjects.clear();
    overlay.heatCaption.clear();
    const auto& result = m_document.level().findings.botRun;
    if (!result || m_heat->currentIndex() == NoHeat)
        return;
    overlay.heatRevision = result->revision;
    overlay.heatCaption = m_heat->currentText();
    const Playtest& test = result->playtest;
    if (m_heat->currentIndex() != LastBricks) {
        const HeatMap& map = m_heat->currentIndex() == Traffic ? test.traffic : test.losses;
        overlay.heat = heatPicture(map.counts, map.columns);
        overlay.heatCellSize = map.cellSize;
        return;
    }
    const auto most = std::max_element(test.lastStanding.begin(), test.lastStanding.end());
    for (std::size_t i = 0; i < test.lastStanding.size() && overlay.hotObjects.size() < 5000; ++i) {
        if (test.lastStanding[i] > 0)
            overlay.hotObjects.emplace_back(result->level->objects[i],
                                            static_cast<double>(test.lastStanding[i]) / *most);
    }
}

void PlaytestPanel::watch(bool worst)
{
    const auto& result = m_document.level().findings.botRun;
    if (!result)
        return;
    const std::vector<GameSummary>& games = result->playtest.games;
    const auto badness = [](const GameSummary& game) {
        return std::pair(game.outcome != Outcome::Cleared, game.steps);
    };
    const auto worstGame = std::max_element(
        games.begin(), games.end(), [&](const auto& a, const auto& b) { return badness(a) < badness(b); });
    const int index = worst ? static_cast<int>(worstGame - games.begin()) : result->statistics.typicalGame;
    m_worker.start([this, level = result->level, options = result->playtest.options, index] {
        QMetaObject::invokeMethod(
            this, [this, replay = recordGame(level, options, index)] { emit watchRequested(replay); });
    });
}

} // namespace bw

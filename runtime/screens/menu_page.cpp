#include "screens/menu_page.h"

#include "campaign/bests.h"
#include "screens/level_choices.h"
#include "screens/score_table.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QSlider>
#include <QStyle>
#include <QStyledItemDelegate>

namespace bw {
namespace {

/// A click beside the entries must not hide which of them Play would start.
void keepChoiceShown(QListView& list)
{
    QItemSelectionModel* choice = list.selectionModel();
    const auto restore = [choice] {
        if (!choice->hasSelection() && choice->currentIndex().isValid())
            choice->select(choice->currentIndex(), QItemSelectionModel::Select);
    };
    QObject::connect(choice, &QItemSelectionModel::selectionChanged, choice, restore, Qt::QueuedConnection);
}

QLabel* heading(const QString& text)
{
    auto* label = new QLabel(text);
    label->setObjectName("heading");
    return label;
}

} // namespace

MenuPage::MenuPage(const std::vector<PlayablePack>& packs, const Records& records, Preferences& preferences,
                   QWidget* parent)
    : QWidget(parent), m_packs(packs), m_records(records), m_preferences(preferences),
      m_packList(new QListWidget), m_levelView(new QListView), m_levels(new LevelChoices(this)),
      m_scores(new QLabel), m_errorMessage(new QLabel)
{
    setObjectName("menu");
    setAttribute(Qt::WA_StyledBackground);
    auto* logo = new QLabel(QStringLiteral("<span style='color:#ff7a7c'>Brick</span>wright"));
    logo->setObjectName("logo");

    m_packList->setAccessibleName(tr("Packs"));
    m_packList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scores->setAlignment(Qt::AlignTop);
    m_scores->setTextFormat(Qt::RichText);
    m_errorMessage->setTextFormat(Qt::PlainText);
    m_errorMessage->setWordWrap(true);
    m_errorMessage->setObjectName("trouble");
    auto* open = new QPushButton(tr("&Open a pack…"));
    open->setAutoDefault(true);
    auto* guide = new QPushButton(tr("&What things do"));
    guide->setAutoDefault(true);
    connect(guide, &QPushButton::clicked, this, &MenuPage::guideRequested);
    auto* scores = new QScrollArea;
    scores->setWidget(m_scores);
    scores->setWidgetResizable(true);
    scores->setFocusPolicy(Qt::NoFocus);
    scores->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scores->setWordWrap(true);
    auto* side = new QWidget;
    side->setFixedWidth(290);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{heading(tr("Packs")), m_packList, open,
                                                         heading(tr("High scores")), scores, guide})
        sideColumn->addWidget(part, part == m_packList || part == scores ? 1 : 0);

    m_levelView->setObjectName("levelChoices");
    m_levelView->setAccessibleName(tr("Levels"));
    m_levelView->setModel(m_levels);
    m_levelView->setItemDelegate(new LevelChoiceDelegate(this));
    m_levelView->setViewMode(QListView::IconMode);
    m_levelView->setMovement(QListView::Static);
    m_levelView->setResizeMode(QListView::Adjust);
    m_levelView->setUniformItemSizes(true);
    m_levelView->setIconSize(LevelChoices::pictureSize);
    m_levelView->setSpacing(4);
    auto* levelColumn = new QVBoxLayout;
    levelColumn->setSpacing(sideColumn->spacing());
    levelColumn->addWidget(heading(tr("Levels")));
    levelColumn->addWidget(m_levelView);

    auto* middle = new QHBoxLayout;
    middle->setSpacing(18);
    middle->addWidget(side);
    middle->addLayout(levelColumn, 1);
    auto* top = new QHBoxLayout;
    top->addWidget(logo, 1);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(26, 14, 26, 18);
    page->addLayout(top);
    page->addLayout(middle, 1);
    page->addWidget(m_errorMessage);
    page->addLayout(createButtons());
    top->addLayout(createOptions());

    connect(m_packList, &QListWidget::currentRowChanged, this, &MenuPage::showPack);
    connect(m_packList, &QListWidget::activated, m_levelView, qOverload<>(&QWidget::setFocus));
    connect(m_levelView, &QListView::activated, this, &MenuPage::startChosen);
    keepChoiceShown(*m_packList);
    keepChoiceShown(*m_levelView);
    connect(open, &QPushButton::clicked, this, &MenuPage::openRequested);
    new QShortcut(Qt::Key_Space, m_levelView, this, &MenuPage::startChosen, Qt::WidgetShortcut);
}

QLayout* MenuPage::createOptions()
{
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(m_preferences.volume);
    volume->setFixedWidth(110);
    auto* volumeLabel = new QLabel(tr("&Volume"));
    volumeLabel->setBuddy(volume);
    m_mute = new QCheckBox(tr("&Mute"));
    auto* reduced = new QCheckBox(tr("&Reduced motion"));
    reduced->setChecked(m_preferences.reducedMotion);
    const auto store = [=, this] {
        m_preferences.volume = volume->value();
        m_preferences.muted = m_mute->isChecked();
        m_preferences.reducedMotion = reduced->isChecked();
        emit preferencesChanged();
    };
    connect(volume, &QSlider::valueChanged, this, store);
    connect(m_mute, &QCheckBox::clicked, this, store);
    connect(reduced, &QCheckBox::clicked, this, store);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{volumeLabel, volume, m_mute, reduced})
        row->addWidget(part);
    return row;
}

QLayout* MenuPage::createButtons()
{
    auto* difficulty = new QComboBox;
    for (const DifficultyInfo& row : difficulties)
        difficulty->addItem(nameOf(row.id));
    difficulty->setCurrentIndex(static_cast<int>(m_preferences.difficulty));
    difficulty->setAccessibleName(tr("Difficulty"));
    difficulty->setToolTip(difficulty->accessibleName());
    difficulty->setItemDelegate(new QStyledItemDelegate(difficulty)); // The usual one ignores style sheets.
    m_leave = new QPushButton;
    m_continue = new QPushButton;
    m_continue->setObjectName("continue");
    m_play = new QPushButton(tr("&Play"));

    m_name = new QLineEdit;
    m_name->setObjectName("playerName");
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_name->setMaxLength(longestPlayerName);
    m_name->setFixedWidth(130);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_preferences.name = text.trimmed();
        emit preferencesChanged();
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_records.awaitsName())
            return;
        emit nameEntered();
        showScores();
    });
    for (QPushButton* button : {m_leave, m_continue, m_play})
        button->setAutoDefault(true);
    connect(difficulty, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_preferences.difficulty = static_cast<Difficulty>(index);
        emit preferencesChanged();
    });
    connect(m_leave, &QPushButton::clicked, this, &MenuPage::leaveRequested);
    connect(m_play, &QPushButton::clicked, this, &MenuPage::startChosen);
    connect(m_continue, &QPushButton::clicked, this, [this] {
        const auto pack = static_cast<std::size_t>(m_packList->currentRow());
        emit started(pack, m_records.of(m_packs[pack].key).progress.value_or(Progress{}));
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(m_leave);

    row->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{m_name, difficulty, m_play, m_continue})
        row->addWidget(part);
    return row;
}

void MenuPage::refresh(std::size_t pack, std::size_t level)
{
    m_packList->clear();
    for (const PlayablePack& each : m_packs) {
        QString text = each.title;
        if (const QFileInfo file(each.key);
            file.isNativePath() && std::ranges::count(m_packs, each.title, &PlayablePack::title) > 1)
            text += " (" + file.fileName() + u')';
        const auto bests = bestsOf(each, m_records.of(each.key).clears);
        if (const auto cleared = std::ranges::count_if(bests, &std::optional<Clear>::has_value); cleared > 0)
            text += QStringLiteral("   ✓ %1/%2").arg(cleared).arg(each.levels.size());
        m_packList->addItem(text);
    }
    m_packList->setCurrentRow(static_cast<int>(pack));
    if (level > 0)
        m_levelView->setCurrentIndex(
            m_levels->index(std::min(static_cast<int>(level), m_levels->rowCount({}) - 1)));
    m_mute->setChecked(m_preferences.muted);
    m_name->setText(m_preferences.name);
    showErrorMessage(m_records.errorMessage());
}

void MenuPage::setLeaveText(const QString& text)
{
    m_leave->setText(text);
}

void MenuPage::showErrorMessage(const QString& text)
{
    m_errorMessage->setText(text);
    m_errorMessage->setVisible(!text.isEmpty());
}

void MenuPage::takeFocus()
{
    m_levelView->setFocus();
    const int row = m_packList->currentRow();
    const auto saved = row < 0 ? std::nullopt : m_records.of(m_packs[row].key).progress;
    if (saved && static_cast<int>(saved->level) == m_levelView->currentIndex().row())
        m_continue->setFocus();
}

void MenuPage::showPack()
{
    const int row = m_packList->currentRow();
    if (row < 0)
        return;
    const PlayablePack& pack = m_packs[row];
    const PackRecord record = m_records.of(pack.key);
    const std::optional<Progress> resumable = record.resumable(pack.levels.size());
    const Progress saved = resumable.value_or(Progress{});
    m_levels->setPack(pack, record.clears);
    m_levelView->setCurrentIndex(m_levels->index(static_cast<int>(saved.level)));
    m_continue->setVisible(resumable.has_value());
    m_continue->setText(tr("&Continue at level %1").arg(saved.level + 1) + " · " + nameOf(saved.difficulty));
    m_play->setObjectName(resumable ? "playAside" : "play"); // The style sheet makes one button stand out.
    m_play->style()->polish(m_play);
    showScores();
}

void MenuPage::showScores()
{
    const int row = m_packList->currentRow();
    const std::vector<HighScore> scores =
        row < 0 ? std::vector<HighScore>() : m_records.of(m_packs[row].key).scores;
    const QString request =
        "<p style='color:#ffd866'>" +
        tr("You have a high score. Type your name at the bottom of the window to sign it.") + "</p>";
    m_scores->setText((m_records.awaitsName() ? request : QString()) +
                      (scores.empty() ? tr("None yet.") : scoreTable(scores)));
}

void MenuPage::startChosen()
{
    const auto level = static_cast<std::size_t>(std::max(m_levelView->currentIndex().row(), 0));
    if (m_packList->currentRow() >= 0)
        emit started(m_packList->currentRow(),
                     {.level = level, .difficulty = m_preferences.difficulty, .skipped = level});
}

} // namespace bw

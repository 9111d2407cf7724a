#include "player/menu_page.h"

#include "render/thumbnails.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>

namespace bw {
namespace {

constexpr QSize thumbnailSize(158, 130);

QLabel* heading(const QString& text)
{
    auto* label = new QLabel(text);
    label->setObjectName("heading");
    return label;
}

} // namespace

class LevelChoices : public QAbstractListModel {
public:
    explicit LevelChoices(QObject* parent) : QAbstractListModel(parent)
    {
        connect(&m_thumbnails, &Thumbnails::ready, this,
                [this] { emit dataChanged(index(0), index(rowCount({}) - 1), {Qt::DecorationRole}); });
    }

    void setLevels(std::vector<std::shared_ptr<const Level>> levels)
    {
        beginResetModel();
        m_levels = std::move(levels);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
    }

    QVariant data(const QModelIndex& item, int role) const override
    {
        const auto& level = m_levels[item.row()];
        if (role == Qt::DisplayRole)
            return QString::number(item.row() + 1) + "  " + levelTitle(level->rules, item.row());
        if (role == Qt::SizeHintRole)
            return thumbnailSize + QSize(18, 42);
        if (role != Qt::DecorationRole)
            return {};
        const QIcon picture = m_thumbnails.picture(level);
        return picture.isNull() ? m_thumbnails.placeholder() : picture;
    }

private:
    std::vector<std::shared_ptr<const Level>> m_levels;
    mutable Thumbnails m_thumbnails{thumbnailSize};
};

MenuPage::MenuPage(const std::vector<PlayablePack>& packs, const Records& records, Preferences& preferences,
                   QWidget* parent)
    : QWidget(parent), m_packs(packs), m_records(records), m_preferences(preferences),
      m_packList(new QListWidget), m_levelView(new QListView), m_levels(new LevelChoices(this)),
      m_scores(new QLabel), m_trouble(new QLabel)
{
    setObjectName("menu");
    setAttribute(Qt::WA_StyledBackground);
    auto* logo = new QLabel(QStringLiteral("<span style='color:#ff7a7c'>Brick</span>wright"));
    logo->setObjectName("logo");

    m_packList->setAccessibleName(tr("Packs"));
    m_packList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scores->setAlignment(Qt::AlignTop);
    m_scores->setTextFormat(Qt::RichText);
    m_trouble->setTextFormat(Qt::PlainText);
    m_trouble->setWordWrap(true);
    m_trouble->setObjectName("trouble");
    auto* open = new QPushButton(tr("&Open a pack…"));
    open->setAutoDefault(true);
    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{heading(tr("Packs")), m_packList, open,
                                                         heading(tr("High scores")), m_scores})
        sideColumn->addWidget(part, part == m_packList || part == m_scores ? 1 : 0);

    m_levelView->setObjectName("levelChoices");
    m_levelView->setAccessibleName(tr("Levels"));
    m_levelView->setModel(m_levels);
    m_levelView->setViewMode(QListView::IconMode);
    m_levelView->setMovement(QListView::Static);
    m_levelView->setResizeMode(QListView::Adjust);
    m_levelView->setUniformItemSizes(true);
    m_levelView->setIconSize(thumbnailSize);
    m_levelView->setSpacing(4);
    auto* levelColumn = new QVBoxLayout;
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
    page->addWidget(m_trouble);
    page->addLayout(createButtons());
    top->addLayout(createOptions());

    connect(m_packList, &QListWidget::currentRowChanged, this, &MenuPage::showPack);
    connect(m_packList, &QListWidget::activated, m_levelView, qOverload<>(&QWidget::setFocus));
    connect(m_levelView, &QListView::activated, this, &MenuPage::startChosen);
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
        m_preferences = {m_preferences.difficulty, volume->value(), m_mute->isChecked(),
                         reduced->isChecked()};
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
    auto* difficultyLabel = new QLabel(tr("&Difficulty"));
    difficultyLabel->setBuddy(difficulty);
    m_leave = new QPushButton;
    m_continue = new QPushButton;
    m_continue->setObjectName("continue");
    auto* play = new QPushButton(tr("&Play"));
    play->setObjectName("play");
    for (QPushButton* button : {m_leave, m_continue, play})
        button->setAutoDefault(true);
    connect(difficulty, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_preferences.difficulty = static_cast<Difficulty>(index);
        emit preferencesChanged();
    });
    connect(m_leave, &QPushButton::clicked, this, &MenuPage::leaveRequested);
    connect(play, &QPushButton::clicked, this, &MenuPage::startChosen);
    connect(m_continue, &QPushButton::clicked, this, [this] {
        const auto pack = static_cast<std::size_t>(m_packList->currentRow());
        emit started(pack, m_records.of(m_packs[pack].key).progress.value_or(Progress{}));
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(m_leave);
    row->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{difficultyLabel, difficulty, m_continue, play})
        row->addWidget(part);
    return row;
}

void MenuPage::refresh(std::size_t pack, std::size_t level)
{
    m_packList->clear();
    for (const PlayablePack& each : m_packs)
        m_packList->addItem(each.title);
    m_packList->setCurrentRow(static_cast<int>(pack));
    m_levelView->setCurrentIndex(
        m_levels->index(std::min(static_cast<int>(level), m_levels->rowCount({}) - 1)));
    m_mute->setChecked(m_preferences.muted);
    showTrouble(m_records.trouble());
}

void MenuPage::setLeaveText(const QString& text)
{
    m_leave->setText(text);
}

void MenuPage::showTrouble(const QString& text)
{
    m_trouble->setText(text);
    m_trouble->setVisible(!text.isEmpty());
}

void MenuPage::takeFocus()
{
    m_levelView->setFocus();
    if (!m_continue->isHidden())
        m_continue->setFocus();
}

void MenuPage::showPack()
{
    const int row = m_packList->currentRow();
    if (row < 0)
        return;
    const PlayablePack& pack = m_packs[row];
    m_levels->setLevels(pack.levels);
    m_levelView->setCurrentIndex(m_levels->index(0));
    const PackRecord record = m_records.of(pack.key);
    m_continue->setVisible(record.progress && record.progress->level < pack.levels.size());
    if (record.progress)
        m_continue->setText(tr("&Continue at level %1").arg(record.progress->level + 1));
    QString table;
    for (const HighScore& score : record.scores) {
        table += QStringLiteral("<tr><td align='right'><b>%1</b></td><td>&nbsp;&nbsp;%2</td><td>%3</td></tr>")
                     .arg(QLocale().toString(qint64{score.score}), nameOf(score.difficulty),
                          tr("Level %1").arg(score.level + 1));
    }
    m_scores->setText(table.isEmpty() ? tr("None yet.") : "<table width='100%'>" + table + "</table>");
}

void MenuPage::startChosen()
{
    if (m_packList->currentRow() >= 0)
        emit started(m_packList->currentRow(),
                     {static_cast<std::size_t>(std::max(m_levelView->currentIndex().row(), 0)),
                      m_preferences.difficulty});
}

} // namespace bw

#include "screens/title_page.h"

#include "campaign/bests.h"
#include "render/qt_types.h"
#include "screens/level_choices.h"
#include "screens/score_table.h"
#include "screens/tile_list.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QBoxLayout>
#include <QStyle>

namespace bw {
namespace {

QStringList difficultyNames()
{
    QStringList names;
    for (const DifficultyInfo& row : difficulties)
        names.append(nameOf(row.id));
    return names;
}

} // namespace

TitlePage::TitlePage(const QString& backText, QWidget* parent)
    : ScreenPage(parent), m_title(newLabel("packTitle")), m_author(newLabel("byline")),
      m_description(newLabel("prose")), m_continue(newButton("continue", {})),
      m_play(newButton("play", tr("Play"))), m_difficultyChoice(new Stepper("difficulty", difficultyNames())),
      m_scores(newLabel("scores")), m_name(newNameField("playerName")), m_levels(new LevelChoices(this)),
      m_list(new TileList("levelChoices", m_levels)), m_errorMessage(newLabel("trouble"))
{
    m_list->setAccessibleName(tr("Levels"));
    m_errorMessage->setWordWrap(true);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(30, 28, 30, 20);
    page->setSpacing(10);
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    page->addLayout(top);
    top->addWidget(createAbout(), 0, Qt::AlignTop);
    top->addStretch(1);
    top->addWidget(createScores(), 0, Qt::AlignTop);
    page->addStretch(1);
    page->addWidget(m_list, 0, Qt::AlignHCenter);
    page->addWidget(m_errorMessage, 0, Qt::AlignHCenter);
    page->addLayout(createButtons(backText));

    connect(m_list, &QListView::activated, this, &TitlePage::startChosen);
    connect(m_play, &QPushButton::clicked, this, &TitlePage::startChosen);
    connect(m_continue, &QPushButton::clicked, this, [this] { emit started(m_saved.value_or(Progress{})); });
    connect(m_difficultyChoice, &Stepper::chosen, this, [this](int index) {
        m_difficulty = static_cast<Difficulty>(index);
        emit difficultyChosen(m_difficulty);
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (const QString name = m_name->text().trimmed(); !name.isEmpty())
            emit nameEntered(name);
    });
}

QWidget* TitlePage::createAbout()
{
    m_about = new QFrame;
    m_about->setObjectName("panel");
    m_description->setWordWrap(true);
    m_difficultyChoice->setAccessibleName(tr("Difficulty"));
    setLeading(*m_continue, true);
    auto* column = new QVBoxLayout(m_about);
    column->setContentsMargins(28, 14, 28, 24);
    column->setSpacing(8);
    for (QLabel* label : {m_title, m_author, m_description})
        column->addWidget(label);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(0, 8, 0, 0);
    buttons->setSpacing(10);
    column->addLayout(buttons);
    for (QWidget* button : std::initializer_list<QWidget*>{m_continue, m_play, m_difficultyChoice})
        buttons->addWidget(button);
    buttons->addStretch();
    return m_about;
}

QWidget* TitlePage::createScores()
{
    m_scoresPanel = new QFrame;
    m_scoresPanel->setObjectName("panel");
    m_scores->setTextFormat(Qt::RichText);
    auto* column = new QVBoxLayout(m_scoresPanel);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(4);
    column->addWidget(newLabel("heading", tr("High scores")), 0, Qt::AlignHCenter);
    column->addWidget(m_scores);
    column->addWidget(m_name);
    return m_scoresPanel;
}

QLayout* TitlePage::createButtons(const QString& backText)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    const auto addButton = [&](const char* name, const QString& text, void (TitlePage::*signal)()) {
        QPushButton* button = newButton(name, text);
        connect(button, &QPushButton::clicked, this, signal);
        row->addWidget(button);
        return button;
    };
    row->addStretch();
    addButton("back", backText, &TitlePage::backRequested);
    addButton("options", tr("Options"), &TitlePage::optionsRequested);
    addButton("guide", tr("What things do"), &TitlePage::guideRequested);
    m_report = addButton("saveReport", tr("Save a report…"), &TitlePage::reportRequested);
    m_remove = addButton("remove", tr("Remove from the list"), &TitlePage::removeRequested);
    row->addStretch();
    return row;
}

ScreenPage::Backdrop TitlePage::backdropOf(const PlayablePack& pack, unsigned shade)
{
    const LevelSettings& first = pack.levels.front()->settings;
    return {first.theme, pack.header.cover ? pack.header.cover : first.background, shade};
}

void TitlePage::showPack(const PlayablePack& pack, const Records& records, std::size_t level,
                         Difficulty difficulty)
{
    const PackRecord record = records.of(pack.key);
    const QString author = toQString(pack.header.author).simplified();
    setBackdrop(backdropOf(pack, 0));
    m_title->setAccessibleName(pack.title);
    m_author->setAccessibleName((author.isEmpty() ? QString() : tr("by %1").arg(author) + "   ·   ") + "★ " +
                                starsInAll(starsOf(pack, record.clears)));
    m_wholeDescription = descriptionForPlayer(pack.header);
    m_description->setVisible(!m_wholeDescription.isEmpty());
    m_remove->setVisible(pack.isFile());
    m_difficulty = difficulty;
    m_difficultyChoice->setChoice(static_cast<int>(difficulty));

    m_saved = record.resumable(pack.levels.size());
    const Progress saved = m_saved.value_or(Progress{});
    m_continue->setVisible(m_saved.has_value());
    m_continue->setText(tr("Continue at level %1").arg(saved.level + 1));
    m_continue->setToolTip(nameOf(saved.difficulty));
    setLeading(*m_play, !m_saved);
    m_levels->setPack(pack, record.clears);
    showScores(record, records.awaitsName());
    showErrorMessage(records.errorMessage());
    const std::size_t chosen = level > 0 ? std::min(level, pack.levels.size() - 1) : saved.level;
    m_list->setCurrentIndex(m_levels->index(static_cast<int>(chosen)));
    if (m_saved && saved.level == chosen)
        m_continue->setFocus();
    else
        m_list->setFocus();
}

void TitlePage::showScores(const PackRecord& record, bool asksForName)
{
    if (!asksForName && m_name->hasFocus()) {
        m_name->clear();
        m_list->setFocus();
    }
    m_scores->setText(scoreTable(record.scores));
    m_name->setVisible(asksForName);
    m_scoresPanel->setVisible(!record.scores.empty());
    fitToSize();
}

void TitlePage::showErrorMessage(const QString& text)
{
    showMessage(text, "trouble");
}

void TitlePage::showNotice(const QString& text)
{
    showMessage(text, "notice");
}

void TitlePage::showMessage(const QString& text, const char* look)
{
    m_errorMessage->setObjectName(look);
    style()->polish(m_errorMessage);
    m_errorMessage->setText(text);
    m_errorMessage->setVisible(!text.isEmpty());
    fitToSize();
}

void TitlePage::fitToSize()
{
    const int inside = width() - scaledLength(60);
    const int beside = m_scoresPanel->isHidden() ? 0 : m_scoresPanel->sizeHint().width() + scaledLength(16);
    const int aboutWidth = std::min(scaledLength(660), inside - beside);
    const int textWidth = aboutWidth - scaledLength(60);
    m_about->setFixedWidth(std::max(aboutWidth, 0));
    m_errorMessage->setFixedWidth(std::max(inside * 2 / 3, 0));
    // The layout would ask for the height at the page's width, and cut off lines.
    m_errorMessage->setMinimumHeight(0);
    m_errorMessage->setMinimumHeight(std::max(m_errorMessage->heightForWidth(m_errorMessage->width()), 0));

    // A long title gets smaller letters before it is cut, and so does a long description.
    const QString title = m_title->accessibleName();
    const int fullWidth =
        std::max(QFontMetrics(gameFont(scaledLength(58), true)).horizontalAdvance(title), 1);
    const int titlePixels =
        std::clamp(scaledLength(58) * textWidth / fullWidth - 1, scaledLength(26), scaledLength(58));
    m_title->setStyleSheet(QStringLiteral("font-size: %1px").arg(titlePixels));
    m_title->setText(QFontMetrics(gameFont(titlePixels, true)).elidedText(title, Qt::ElideRight, textWidth));
    m_author->setText(QFontMetrics(gameFont(scaledLength(20), true))
                          .elidedText(m_author->accessibleName(), Qt::ElideMiddle, textWidth));
    fitProse(*m_description, m_wholeDescription, {textWidth, scaledLength(190)}, scale());

    const int above =
        std::max(m_about->layout()->totalHeightForWidth(aboutWidth), m_about->sizeHint().height());
    const int taken = std::max(above, m_scoresPanel->isHidden() ? 0 : m_scoresPanel->sizeHint().height()) +
                      scaledLength(120) +
                      (m_errorMessage->isHidden() ? 0 : m_errorMessage->minimumHeight() + scaledLength(10));
    // Up to ten levels shrink to stand in one row, which leaves more of the cover to be seen.
    const int count = std::clamp(m_levels->rowCount({}), 1, 10);
    const double share = std::clamp((inside - scaledLength(24)) / (count * scale()) - 11, 118.0, 170.0) /
                         LevelChoices::pictureSize.width();
    m_list->fit(LevelChoices::pictureSize * (scale() * share), scaledLength(20), {inside, height() - taken});
}

void TitlePage::startChosen()
{
    const auto level = static_cast<std::size_t>(std::max(m_list->currentIndex().row(), 0));
    emit started({.level = level, .difficulty = m_difficulty, .skipped = level});
}

} // namespace bw

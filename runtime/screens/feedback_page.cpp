#include "screens/feedback_page.h"

#include "render/qt_types.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace bw {
namespace {

QStringList ratingNames()
{
    QStringList names{FeedbackPage::tr("Not rated")};
    for (int stars = 1; stars <= bestRating; ++stars)
        names.append(QString(stars, u'★') + QString(bestRating - stars, u'☆'));
    return names;
}

} // namespace

FeedbackPage::FeedbackPage(QWidget* parent)
    : ScreenPage(parent), m_card(new QFrame), m_prompt(newLabel("detail")), m_note(new QPlainTextEdit),
      m_pin(newButton("pinNote", tr("Pin the note"))),
      m_takeBack(newButton("takeBackNote", tr("Take the last one back"))), m_pinned(newLabel("credits")),
      m_rating(new Stepper("rating", ratingNames())), m_name(newNameField("testerName")),
      m_message(newLabel("detail"))
{
    m_card->setObjectName("card");
    (new QVBoxLayout(this))->addWidget(m_card, 0, Qt::AlignCenter);
    auto* column = new QVBoxLayout(m_card);
    column->setContentsMargins(34, 18, 34, 26);
    column->setSpacing(12);
    const auto addRow = [column](QWidget* first, QWidget* second) {
        auto* row = new QHBoxLayout;
        row->setSpacing(12);
        row->addWidget(first, 1);
        row->addWidget(second, 1);
        column->addLayout(row);
    };
    QPushButton* report = newButton("saveReport", tr("Save a report…"));
    QPushButton* back = newButton("back", tr("Back"));
    column->addWidget(newLabel("cardHeading", tr("Tell the designer")), 0, Qt::AlignHCenter);
    column->addWidget(m_prompt);
    column->addWidget(m_note);
    addRow(m_pin, m_takeBack);
    column->addWidget(m_pinned);
    addRow(newLabel("ratingLabel", tr("How much do you like this level?")), m_rating);
    addRow(newLabel("nameLabel", tr("Sign your report, if you like")), m_name);
    m_name->setPlaceholderText({});
    column->addWidget(m_message);
    addRow(report, back);
    m_note->setObjectName("note");
    m_note->setAccessibleName(tr("Your note"));
    m_note->setTabChangesFocus(true);
    m_note->installEventFilter(this);
    m_rating->setAccessibleName(tr("Your rating"));
    m_message->setWordWrap(true);

    connect(m_pin, &QPushButton::clicked, this, &FeedbackPage::pinNote);
    connect(m_takeBack, &QPushButton::clicked, this, [this] {
        m_note->setFocus();
        m_feedback.notes.pop_back();
        showNotes();
        emit changed(m_feedback);
    });
    connect(m_rating, &Stepper::chosen, this, [this](int stars) {
        m_feedback.rating = stars > 0 ? std::optional(stars) : std::nullopt;
        emit changed(m_feedback);
    });
    connect(report, &QPushButton::clicked, this, [this] {
        pinNote();
        emit reportRequested();
    });
    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { emit nameEntered(m_name->text().trimmed()); });
    connect(back, &QPushButton::clicked, this, &FeedbackPage::backRequested);
}

void FeedbackPage::open(const Feedback& feedback, Step step, const QString& name)
{
    m_name->setText(name);
    m_feedback = feedback;
    m_step = step;
    m_prompt->setText(tr("The designer will see your game at this moment (%1), with your note.")
                          .arg(clockText(step * stepSeconds)));
    m_rating->setChoice(feedback.rating.value_or(0));
    m_note->clear();
    m_note->setFocus();
    showNotes();
    showMessage(tr("Nothing is sent anywhere. A report is one file with all your attempts at this pack, "
                   "which you can give to the designer."));
}

void FeedbackPage::pinNote()
{
    QString text = m_note->toPlainText().trimmed();
    if (text.isEmpty())
        return;
    // A text that is too long for one note becomes several.
    while (!text.isEmpty() && m_feedback.notes.size() < mostNotesOfAttempt) {
        const bool wouldSplitPair = text.size() > longestNote && text[longestNote].isLowSurrogate();
        const qsizetype length = longestNote - (wouldSplitPair ? 1 : 0);
        m_feedback.notes.push_back({m_step, text.left(length).toStdString()});
        text.remove(0, length);
    }
    m_note->setPlainText(text);
    showNotes();
    emit changed(m_feedback);
}

void FeedbackPage::showNotes()
{
    constexpr std::size_t mostShown = 3;
    const std::vector<Note>& notes = m_feedback.notes;
    const QFontMetrics font(gameFont(scaledLength(16), true));
    QStringList lines;
    for (const Note& note : std::span(notes).last(std::min(notes.size(), mostShown))) {
        const QString line = clockText(note.step * stepSeconds) + "   " + toQString(note.text).simplified();
        lines.append(font.elidedText(line, Qt::ElideRight, scaledLength(620)));
    }
    m_pinned->setText(lines.join(u'\n'));
    m_pinned->setVisible(!lines.isEmpty());
    m_takeBack->setEnabled(!notes.empty());
}

void FeedbackPage::showMessage(const QString& text)
{
    m_message->setText(text);
    fitToSize();
}

void FeedbackPage::fitToSize()
{
    const int inside = scaledLength(680);
    m_card->setFixedWidth(inside + scaledLength(70));
    m_note->setFixedHeight(scaledLength(104));
    m_message->setMinimumHeight(QFontMetrics(gameFont(scaledLength(17), false))
                                    .boundingRect(QRect(0, 0, inside, 0), Qt::TextWordWrap, m_message->text())
                                    .height());
    showNotes();
}

/// Enter pins the note, and Shift+Enter starts a new line. From an empty field, the arrows lead on.
bool FeedbackPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return ScreenPage::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !press->modifiers().testFlag(Qt::ShiftModifier)) {
        pinNote();
        return true;
    }
    if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_note->document()->isEmpty())
        return focusNextPrevChild(key == Qt::Key_Down);
    return false;
}

} // namespace bw

#pragma once

#include "reports/report.h"
#include "screens/screen_page.h"
#include "screens/widgets.h"

class QPlainTextEdit;

namespace bw {

/// Lets a tester pin a note to the moment of the pause, rate the level, and save a report.
class FeedbackPage : public ScreenPage {
    Q_OBJECT

public:
    explicit FeedbackPage(QWidget* parent = nullptr);

    /// `feedback` is what has been said about the round so far, and `step` is the moment of the pause.
    void open(const Feedback& feedback, Step step, const QString& name);
    void showMessage(const QString& text);
    /// Pins what has been typed, so that leaving the page never loses it.
    void pinNote();

signals:
    void changed(const bw::Feedback& feedback);
    void reportRequested();
    void nameEntered(const QString& name);
    void backRequested();

protected:
    void fitToSize() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNotes();

    Feedback m_feedback;
    Step m_step = 0;
    QFrame* m_card;
    QLabel* m_prompt;
    QPlainTextEdit* m_note;
    QPushButton* m_pin;
    QPushButton* m_takeBack;
    QLabel* m_pinned;
    Stepper* m_rating;
    QLineEdit* m_name;
    QLabel* m_message;
};

} // namespace bw

#include "screens/style_sheet.h"

#include <QRegularExpression>

namespace bw {

QString playerStyleSheet(double scale)
{
    const QString sheet = QStringLiteral(R"(
        QWidget { color: #eef1fc; font-family: Quicksand; font-size: 17px; font-weight: bold; }
        #guideDialog { background: #0c0f26; border: 2px solid #4c579f; }
        #guideDialog QTextBrowser { font-family: "Quicksand Medium"; font-weight: normal; }
        #replayBar { background: #0b0e1a; }
        #replayNote { background: #0b0e1a; color: #ffd866; padding: 8px 14px; }
        #card, #panel { background: rgba(12, 15, 38, 242); border: 1px solid #4c579f; border-radius: 18px; }
        #panel { background: rgba(10, 13, 32, 196); }
        #packTitle { font-size: 58px; color: white; }
        #cardHeading { font-size: 36px; color: white; }
        #heading { color: #a9b6ff; font-size: 14px; }
        #byline { color: #ffd866; font-size: 20px; }
        #prose { font-size: 19px; font-family: "Quicksand Medium"; font-weight: normal; }
        #detail { color: #c6cdea; font-family: "Quicksand Medium"; font-weight: normal; }
        #credits { color: #a9b6ff; font-size: 16px; }
        QScrollArea, #roll { background: transparent; border: none; }
        #total { color: #ffd866; font-size: 26px; }
        #scores { font-size: 15px; }
        #trouble { color: #ffc4bc; background: rgba(40, 10, 20, 215); border-radius: 10px; padding: 8px 14px; }
        #notice { background: rgba(10, 13, 32, 225); border-radius: 10px; padding: 8px 14px; }
        QToolTip { background: #171d3d; border: 1px solid #3a447e; }
        QListView, QTextBrowser { background: transparent; border: none; outline: none; }
        QPushButton, QComboBox, QLineEdit, QPlainTextEdit { background: #2a336c; border: 2px solid #4c579f; border-radius: 12px; padding: 7px 18px; outline: none; }
        QPushButton:disabled { color: #7d86b5; background: #1a2046; border-color: #313a70; }
        QLineEdit, QPlainTextEdit { background: #10152f; padding: 7px 10px; }
        QPushButton:hover, QComboBox:hover { background: #4351a8; }
        QPushButton:default, QPushButton:pressed { background: #4a5ac0; }
        QPushButton[leads="true"] { background: qlineargradient(y1: 0, y2: 1, x1: 0, x2: 0, stop: 0 #ffe07a, stop: 1 #ffa63a); border-color: #ffd866; color: #2a1700; font-size: 21px; padding: 8px 34px; }
        QPushButton[leads="true"]:hover { background: #ffe590; }
        QPushButton:focus, QPushButton[leads="true"]:focus, QComboBox:focus, QLineEdit:focus, QPlainTextEdit:focus { border-color: white; }
        QComboBox::drop-down { border: none; width: 0; }
        QComboBox QAbstractItemView { background: #171d3d; selection-background-color: #3f4da8; }
        QSlider { min-height: 30px; }
        QSlider::groove:horizontal { height: 6px; background: #39437c; border-radius: 3px; }
        QSlider::sub-page:horizontal { background: #7c8cff; border-radius: 3px; }
        QSlider::handle:horizontal { width: 18px; margin: -6px 0; border-radius: 8px; background: #b9c3ff; }
        QSlider::handle:horizontal:focus { background: #ffd866; }
        QScrollBar:vertical { width: 10px; background: transparent; }
        QScrollBar::handle:vertical { background: #6673b8; border-radius: 4px; min-height: 30px; }
        QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { height: 0; background: none; }
    )");
    QString scaled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& length :
         QRegularExpression(QStringLiteral("\\d+(?=px)")).globalMatch(sheet)) {
        scaled += sheet.mid(done, length.capturedStart() - done) +
                  QString::number(std::max(qRound(length.captured().toInt() * scale), 1));
        done = length.capturedEnd();
    }
    return scaled + sheet.mid(done);
}

} // namespace bw

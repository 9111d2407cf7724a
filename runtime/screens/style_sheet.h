#pragma once

#include <QString>

namespace bw {

/// The player's widgets look the same on every desktop.
inline QString playerStyleSheet()
{
    return QStringLiteral(R"(
        QWidget { color: #e4e9f8; font-size: 15px; }
        #menu { background: qlineargradient(y1: 0, y2: 1, x1: 0, x2: 0, stop: 0 #0e1330, stop: 1 #1d2350); }
        #replayBar { background: #0b0e1a; }
        #card { background: #171d3d; border: 1px solid #3a447e; border-radius: 14px; }
        #logo { font-size: 30px; font-weight: bold; color: white; }
        #heading { color: #93a0cc; font-weight: bold; padding-top: 8px; }
        #trouble { color: #ffb0a8; }
        QListView { background: rgba(6, 8, 22, 110); border: 1px solid #2b3362; border-radius: 8px; padding: 4px; outline: none; }
        QListView:focus { border-color: #7c8cff; }
        #levelChoices { font-size: 13px; }
        QListView::item { padding: 7px; border-radius: 6px; }
        QListView::item:hover { background: #232b58; }
        QListView::item:selected { background: #3f4da8; color: white; }
        QComboBox, QLineEdit { background: #2a3366; border: 2px solid #2a3366; border-radius: 8px; padding: 7px 10px; }
        QLineEdit { background: #141a3c; }
        QComboBox::drop-down { border: none; width: 22px; }
        QComboBox::down-arrow { image: url(:/player/arrow.svg); width: 12px; height: 12px; }
        QToolTip { background: #171d3d; border: 1px solid #3a447e; }
        QPushButton { background: #2a3366; border: 2px solid #2a3366; border-radius: 8px; padding: 7px 16px; outline: none; }
        QPushButton:hover, QComboBox:hover { background: #394588; }
        QPushButton#play, QPushButton#continue { background: #d9464c; border-color: #d9464c; color: white; font-weight: bold; padding: 7px 16px; }
        QPushButton#play { padding: 7px 44px; }
        QScrollArea, QScrollArea QWidget, QTextBrowser { background: transparent; border: none; }
        QPushButton:focus, QPushButton#play:focus, QPushButton#continue:focus { border-color: white; }
        QComboBox:focus, QLineEdit:focus { border-color: white; }
        QComboBox QAbstractItemView { background: #171d3d; selection-background-color: #3f4da8; }
        QCheckBox::indicator { width: 13px; height: 13px; border: 2px solid #6673b8; border-radius: 4px; }
        QCheckBox::indicator:checked { background: #5ce1ff; image: url(:/player/tick.svg); }
        QCheckBox::indicator:focus { border-color: white; }
        QSlider::groove:horizontal { height: 4px; background: #39437c; border-radius: 2px; }
        QSlider::handle:horizontal { width: 14px; margin: -5px 0; border-radius: 7px; background: #5ce1ff; }
        QSlider::handle:horizontal:focus { background: white; }
        QScrollBar:vertical { width: 10px; background: transparent; }
        QScrollBar::handle:vertical { background: #39437c; border-radius: 5px; min-height: 30px; }
        QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { height: 0; background: none; }
    )");
}

} // namespace bw

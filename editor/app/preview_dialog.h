#pragma once

#include "controller/pack_controller.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace bw {

class NumberBox;

/// Asks for a few values, whose result shows on the canvas while they are changed. OK keeps it as one undo
/// step.
class PreviewDialog : public QDialog {
public:
    PreviewDialog(PackController& controller, const QString& title, QWidget* parent);

    void addNote(const QString& text);
    /// Each of these returns what reads the value.
    std::function<double()> addNumber(const char* name, const QString& caption, double value, double min,
                                      double max, bool whole = false);
    std::function<bool()> addFlag(const char* name, const QString& caption, bool value);

    /// `build` starts from the level as it was, each time.
    void run(std::function<void(Edit&)> build);

private:
    void rebuild();

    PackController& m_controller;
    QFormLayout* m_form;
    QLabel* m_refusal = nullptr;
    QPushButton* m_ok = nullptr;
    std::function<void(Edit&)> m_build;
};

} // namespace bw

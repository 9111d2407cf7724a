#include "app/preview_dialog.h"

#include "panels/number_box.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {

PreviewDialog::PreviewDialog(PackController& controller, const QString& title, QWidget* parent)
    : QDialog(parent), m_controller(controller), m_form(new QFormLayout(this))
{
    setWindowTitle(title);
}

void PreviewDialog::addNote(const QString& text)
{
    m_form->addRow(new QLabel(text));
}

std::function<double()> PreviewDialog::addNumber(const char* name, const QString& caption, double value,
                                                 double min, double max, bool whole)
{
    auto* box = new NumberBox(min, max, whole ? NumberBox::Numbers::Whole : NumberBox::Numbers::Any);
    box->setObjectName(name);
    box->setValue(std::clamp(value, min, max));
    box->setLive(true);
    connect(box, &NumberBox::entered, this, &PreviewDialog::rebuild);
    m_form->addRow(caption, box);
    return [box] { return box->value().value_or(0); };
}

std::function<bool()> PreviewDialog::addFlag(const char* name, const QString& caption, bool value)
{
    auto* box = new QCheckBox(caption);
    box->setObjectName(name);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, &PreviewDialog::rebuild);
    m_form->addRow(box);
    return [box] { return box->isChecked(); };
}

void PreviewDialog::rebuild()
{
    if (!m_build)
        return;
    m_refusal->hide();
    Edit& edit = m_controller.gesture() ? *m_controller.gesture() : m_controller.beginGesture(windowTitle());
    edit.rewind();
    m_build(edit);
    const bool fits = !edit.rewindIfTooLarge();
    m_ok->setEnabled(fits);
    if (fits)
        edit.preview();
}

void PreviewDialog::run(std::function<void(Edit&)> build)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_refusal = new QLabel;
    m_refusal->setWordWrap(true);
    connect(&m_controller, &PackController::refused, m_refusal, [this](const QString& reason) {
        m_refusal->setText(reason);
        m_refusal->show();
    });
    m_form->addRow(m_refusal);
    m_form->addRow(buttons);
    // The dialog goes over the panels and not over the canvas, where the preview is.
    adjustSize();
    move(parentWidget()->mapToGlobal(QPoint(parentWidget()->width() - width() - 12, 90)));
    m_build = std::move(build);
    rebuild();
    if (auto* first = findChild<NumberBox*>())
        first->selectAll(); // Typing then replaces the number.
    const bool accepted = exec() == Accepted;
    m_build = {};
    if (accepted)
        m_controller.commitGesture();
    else
        m_controller.discardGesture();
}

} // namespace bw

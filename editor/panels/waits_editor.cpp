#include "panels/waits_editor.h"

#include "level/limits.h"
#include "panels/number_box.h"
#include "wording/labels.h"

#include <QFormLayout>

namespace bw {

WaitsEditor::WaitsEditor() : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(2);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void WaitsEditor::setValue(const Numbers& waits)
{
    constexpr std::size_t mostBoxes = 32;
    m_waits = waits;
    for (std::size_t place = m_boxes.size(); place < std::min(waits.size(), mostBoxes); ++place) {
        auto* box = m_boxes.emplace_back(new NumberBox(0, limits::seconds));
        box->setObjectName("wait" + QString::number(place));
        box->setUnit(unitOf(PropertyId::PathWaits));
        m_layout->addRow(place == 0 ? tr("Start") : QLocale().toString(qint64(place)), box);
        connect(box, &NumberBox::entered, this, [this, place](double seconds, bool stepped) {
            if (place >= m_waits.size())
                return;
            m_waits[place] = seconds;
            emit entered(m_waits, stepped);
        });
    }
    for (std::size_t place = 0; place < m_boxes.size(); ++place) {
        m_layout->setRowVisible(m_boxes[place], place < waits.size());
        if (place < waits.size())
            m_boxes[place]->setValue(waits[place]);
    }
}

} // namespace bw

#include "panels/pattern_form.h"

#include "document/prefabs.h"
#include "panels/property_form.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace bw {
namespace {

constexpr std::array patternValues{
    PropertyId::PatternText, PropertyId::Columns,   PropertyId::Rows,           PropertyId::StepX,
    PropertyId::StepY,       PropertyId::Staggered, PropertyId::Count,          PropertyId::RingRadius,
    PropertyId::StartAngle,  PropertyId::Sweep,     PropertyId::Turning,        PropertyId::Thickness,
    PropertyId::BrickLength, PropertyId::Closed,    PropertyId::PatternRotation};

} // namespace

PatternForm::PatternForm()
    : m_title(new QLabel), m_values(new PropertyForm), m_wedges(new QCheckBox(tr("Fit them as wedges"))),
      m_open(new QPushButton(tr("Show handles"))), m_detach(new QPushButton(tr("Detach")))
{
    for (const PropertyId id : patternValues)
        m_values->addProperty(propertyOf<Group>(id));
    m_values->layout()->setContentsMargins({});
    m_title->setWordWrap(true);
    m_wedges->setObjectName("wedges");
    m_open->setObjectName("openPattern");
    m_detach->setObjectName("detachPattern");
    m_detach->setToolTip(tr("Makes it a plain group, which keeps its objects as they are."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_open);
    buttons->addWidget(m_detach);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addWidget(m_values);
    column->addWidget(m_wedges);
    column->addLayout(buttons);
    connect(m_values, &PropertyForm::entered, this, &PatternForm::entered);
    connect(m_wedges, &QCheckBox::clicked, this, [this](bool checked) {
        emit entered(PropertyId::PatternType,
                     static_cast<Choice>(checked ? PatternType::Wedges : PatternType::Ring), false);
    });
    connect(m_open, &QPushButton::clicked, this, &PatternForm::openRequested);
    connect(m_detach, &QPushButton::clicked, this, &PatternForm::detachRequested);
}

void PatternForm::showPattern(const Group& group, const Document& document)
{
    const Pattern& pattern = group.pattern;
    const auto bold = [](const QString& text) { return "<b>" + text.toHtmlEscaped() + "</b>"; };
    m_title->setText(pattern.isInstance()
                         ? tr("The prefab %1 has %Ln instance(s). A change to its objects reaches them all.",
                              nullptr, prefabs::countInstances(document, pattern.prefab))
                               .arg(bold(toQString(pattern.prefab)))
                         : bold(nameOf(pattern.type)));
    m_open->setText(pattern.isInstance() ? tr("Edit the prefab") : tr("Show handles"));
    for (const PropertyId id : patternValues) {
        m_values->setShown(id, propertyOf<Group>(id).applies(group));
        m_values->setValue(id, propertyOf<Group>(id).get(group));
    }
    const GroupNode& node = document.level().groups().at(group.id);
    m_wedges->setVisible(pattern.isRound() && node.inner.empty());
    m_wedges->setChecked(pattern.type == PatternType::Wedges);
}

} // namespace bw

#include "panels/find_panel.h"

#include "panels/property_form.h"
#include "wording/labels.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace bw {
namespace {

constexpr std::array searchedValues{PropertyId::Kind, PropertyId::Type, PropertyId::Color, PropertyId::Hits,
                                    PropertyId::Drop};

PropertyForm* createForm(const char* namePrefix, const QString& heading)
{
    auto* form = new PropertyForm(namePrefix, PropertyForm::Rows::Optional);
    form->layout()->setContentsMargins({});
    form->addHeading(heading);
    for (const PropertyId id : searchedValues) {
        form->addProperty(propertyOf<Object>(id));
        form->setValue(id, propertyOf<Object>(id).get({}));
    }
    return form;
}

} // namespace

FindPanel::FindPanel(PackController& controller)
    : m_scope(new QComboBox), m_wanted(createForm("find.", tr("Find objects with"))), m_total(new QLabel),
      m_levels(new QComboBox), m_select(new QPushButton(tr("Select"))),
      m_replacement(createForm("replace.", tr("Change them to"))), m_change(new QPushButton(tr("Change all")))
{
    m_scope->setObjectName("scope");
    m_scope->setAccessibleName(tr("Where to look"));
    m_scope->addItems({tr("In this level"), tr("In the whole pack")});
    m_total->setObjectName("total");
    m_total->setWordWrap(true);
    m_levels->setObjectName("matches");
    m_levels->setAccessibleName(tr("Levels with matches"));
    m_levels->setPlaceholderText(tr("Go to…"));
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_select->setObjectName("selectMatches");
    m_select->setToolTip(tr("Selects what was found in this level."));
    m_change->setObjectName("changeMatches");
    auto* where = new QHBoxLayout;
    where->addWidget(m_scope);
    where->addWidget(m_levels, 1);
    auto* found = new QHBoxLayout;
    found->addWidget(m_total, 1);
    found->addWidget(m_select);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_wanted);
    column->addLayout(where);
    column->addLayout(found);
    column->addWidget(m_replacement);
    column->addWidget(m_change);
    column->addStretch(1);

    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &FindPanel::refresh);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
    for (const PropertyForm* form : {m_wanted, m_replacement})
        connect(form, &PropertyForm::tickedValuesChanged, this, [this] { m_refreshSoon.start(0); });
    connect(m_select, &QPushButton::clicked, this, [this] { selectIn(document().currentIndex()); });
    connect(m_levels, &QComboBox::activated, this, [this](int row) { selectIn(m_matches.at(row).level); });
    connect(m_change, &QPushButton::clicked, this, [this] {
        search::change(document(), filter(), scope(), m_replacement->tickedValues());
        emit changedAll();
    });
    setController(controller);
}

void FindPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::Levels))
            refresh();
        else if (change.has(DocumentChange::Objects) || change.has(DocumentChange::OtherLevels) ||
                 change.has(DocumentChange::CurrentLevel))
            m_refreshSoon.start(100);
    });
    refresh();
}

void FindPanel::start()
{
    const EditableLevel& level = document().level();
    if (!level.selection().empty()) {
        const Object& model = level.object(level.selection().front());
        for (const PropertyId id : searchedValues) {
            m_wanted->setValue(id, propertyOf<Object>(id).get(model));
            m_wanted->setTicked(id, propertyOf<Object>(id).applies(model));
        }
    }
    findChild<QWidget*>("find.kind")->setFocus();
    refresh();
}

void FindPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

search::Scope FindPanel::scope() const
{
    return m_scope->currentIndex() == 0 ? search::Scope::Level : search::Scope::Pack;
}

ObjectFilter FindPanel::filter() const
{
    ObjectFilter wanted;
    for (const auto& [id, value] : m_wanted->tickedValues()) {
        if (id == PropertyId::Kind)
            wanted.kind = static_cast<Kind>(std::get<Choice>(value));
        else if (id == PropertyId::Type)
            wanted.type = static_cast<BrickType>(std::get<Choice>(value));
        else if (id == PropertyId::Color)
            wanted.color = std::get<Color>(value);
        else if (id == PropertyId::Hits)
            wanted.hits = std::get<int>(value);
        else
            wanted.drop = static_cast<PowerUp>(std::get<Choice>(value));
    }
    return wanted;
}

void FindPanel::refresh()
{
    if (!isVisible())
        return;
    m_matches = search::count(document(), filter(), scope());
    int total = 0;
    QStringList levels;
    for (const auto& [level, count] : m_matches) {
        levels.append(QString::number(level + 1) + "  " +
                      levelTitle(document().levels()[level]->settings(), level) +
                      QStringLiteral("  (%L1)").arg(count));
        total += static_cast<int>(count);
    }
    m_levels->clear();
    m_levels->addItems(levels);
    const auto here = std::ranges::find(m_matches, document().currentIndex(), &search::Matches::level);
    m_levels->setCurrentIndex(here == m_matches.end() ? -1 : static_cast<int>(here - m_matches.begin()));
    m_levels->view()->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 28);
    m_levels->setVisible(scope() == search::Scope::Pack && total > 0);
    m_total->setText(total == 0 ? tr("Nothing was found.") : tr("Found %Ln object(s).", nullptr, total));
    m_select->setEnabled(here != m_matches.end());
    m_change->setEnabled(total > 0 && !m_replacement->tickedValues().empty());
}

void FindPanel::selectIn(std::size_t level)
{
    document().setCurrent(level);
    search::select(document(), filter());
    if (!document().level().selection().empty())
        emit picked(document().level().selectionBounds());
}

} // namespace bw

#include "panels/inspector.h"

#include "document/arrange.h"
#include "panels/field_form.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <unordered_set>

namespace bw {
namespace {

enum Page { ObjectPage, LevelPage, PackPage };

/// The rest are edited on the canvas or through the Arrange menu.
bool isInspected(FieldId id)
{
    return id != FieldId::Points && id != FieldId::Group && id != FieldId::Locked && id != FieldId::Hidden;
}

bool variesFreely(FieldId id)
{
    return (id >= FieldId::Width && id <= FieldId::Rotation) || id == FieldId::Color;
}

/// One object for each way in which the selection differs, apart from geometry and colour. A large selection
/// has few, and most fields need only look at those.
ObjectIds representatives(const Sheet& sheet)
{
    ObjectIds found;
    std::unordered_set<std::uint64_t> seen;
    std::array<std::uint64_t, 256> recent{};
    for (const ObjectId id : sheet.selection()) {
        const Object& object = sheet.object(id);
        std::uint64_t key = object.ownScore ? *object.ownScore + 2 : 1;
        for (const auto part :
             {static_cast<std::uint8_t>(object.kind), static_cast<std::uint8_t>(object.type),
              static_cast<std::uint8_t>(object.drop), static_cast<std::uint8_t>(object.shape.type()),
              object.hits})
            key = key << 8 | part;
        if (object.details.isSet() ||
            (std::exchange(recent[key * 0x9e3779b97f4a7c15 >> 56], key) != key && seen.insert(key).second))
            found.push_back(id);
    }
    return found;
}

/// Several objects are placed as one, by the centre of their bounds.
Vec2 placeOf(const Sheet& sheet)
{
    return sheet.selection().size() == 1 ? sheet.object(sheet.selection().front()).position
                                         : sheet.selectionBounds().centre();
}

struct Summary {
    bool applies = false;
    std::optional<FieldValue> value; ///< None if they differ.
};

Summary summarise(const Field<Object>& field, const Sheet& sheet, const ObjectIds& ids)
{
    Summary summary;
    for (const ObjectId id : ids) {
        const Object& object = sheet.object(id);
        if (!field.applies(object))
            continue;
        if (!std::exchange(summary.applies, true))
            summary.value = field.get(object);
        else if (field.get(object) != summary.value)
            return {true, std::nullopt};
    }
    return summary;
}

template <class Owner>
void showFields(FieldForm& form, const Owner& owner)
{
    for (const Field<Owner>& field : fieldsOf<Owner>())
        form.setValue(field.id, field.get(owner));
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QTabWidget(parent), m_document(document), m_count(new QLabel), m_objects(new FieldForm),
      m_rules(new FieldForm), m_header(new FieldForm)
{
    setDocumentMode(true);
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (isInspected(field.id))
            m_objects->addField(field);
    }
    for (const Field<Rules>& field : fieldsOf<Rules>())
        m_rules->addField(field);
    for (const Field<PackHeader>& field : fieldsOf<PackHeader>())
        m_header->addField(field);
    m_count->setWordWrap(true);
    m_count->setContentsMargins(9, 8, 9, 0);
    auto* objectPage = new QWidget;
    objectPage->setObjectName("objectPage");
    auto* column = new QVBoxLayout(objectPage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_count);
    column->addWidget(m_objects);

    addPage(objectPage, tr("Object"));
    addPage(m_rules, tr("Level"));
    addPage(m_header, tr("Pack"));
    setCurrentIndex(LevelPage);

    connect(m_objects, &FieldForm::entered, this, &Inspector::enterObjectField);
    connect(m_rules, &FieldForm::entered, this, &Inspector::enterRule);
    connect(m_header, &FieldForm::entered, this, [this](FieldId id, const FieldValue& value) {
        PackHeader header = m_document.header();
        fieldOf<PackHeader>(id).set(header, value);
        m_document.setHeader(header);
        m_refreshSoon.start();
    });
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &Inspector::refresh);
    for (const auto signal : {&Document::selectionChanged, &Document::headerChanged})
        connect(&document, signal, &m_refreshSoon, qOverload<>(&QTimer::start));
    refresh();
}

void Inspector::addPage(QWidget* page, const QString& title)
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addWidget(page);
    column->addStretch(1);
    scroller->setWidget(holder);
    addTab(scroller, title);
}

void Inspector::refresh()
{
    const Sheet& sheet = m_document.sheet();
    const bool hasSelection = !sheet.selection().empty();
    if (std::exchange(m_hadSelection, hasSelection) != hasSelection)
        setCurrentIndex(hasSelection ? ObjectPage : LevelPage);
    m_count->setText(hasSelection
                         ? tr("%Ln object(s) selected", nullptr, static_cast<int>(sheet.selection().size()))
                         : tr("Select objects to see and change their values."));
    if (hasSelection)
        showObjects();
    m_objects->setVisible(hasSelection);
    showFields(*m_rules, sheet.rules());
    m_rules->setShown(FieldId::GoalPercent, sheet.rules().goal == Goal::Share);
    m_rules->setShown(FieldId::GoalScore, sheet.rules().goal == Goal::Score);
    showFields(*m_header, m_document.header());
}

void Inspector::showObjects()
{
    const Sheet& sheet = m_document.sheet();
    const ObjectIds distinct = representatives(sheet);
    const bool anyPath = std::any_of(distinct.begin(), distinct.end(),
                                     [&](ObjectId id) { return !sheet.object(id).details->path.empty(); });
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (!isInspected(field.id))
            continue;
        Summary summary = summarise(field, sheet, distinct);
        if (field.id == FieldId::X || field.id == FieldId::Y)
            summary.value = field.id == FieldId::X ? placeOf(sheet).x : placeOf(sheet).y;
        else if (summary.value && variesFreely(field.id))
            summary = summarise(field, sheet, sheet.selection());
        if (field.id == FieldId::Properties) {
            m_sharedProperties = sheet.object(distinct.front()).details->properties;
            for (const ObjectId id : distinct) {
                const Properties& own = sheet.object(id).details->properties;
                std::erase_if(m_sharedProperties, [&](const Property& shared) {
                    return std::find(own.begin(), own.end(), shared) == own.end();
                });
            }
            summary.value = m_sharedProperties;
        }
        const bool ofPath = field.id == FieldId::PathSpeed || field.id == FieldId::PathMode;
        m_objects->setShown(field.id, summary.applies && (anyPath || !ofPath));
        m_objects->setValue(field.id, summary.value);
    }
}

void Inspector::enterObjectField(FieldId id, const FieldValue& value, bool continuing)
{
    m_refreshSoon.start();
    const Sheet& sheet = m_document.sheet();
    if (id == FieldId::Path && std::ranges::all_of(sheet.selection(), [&](ObjectId each) {
            return sheet.object(each).details->path.empty();
        })) {
        emit pathRequested();
        return;
    }
    const Edit::Merge merge = continuing ? Edit::mergeKey(id) : Edit::Merge::Never;
    if ((id == FieldId::X || id == FieldId::Y) && sheet.selection().size() > 1) {
        const Vec2 from = placeOf(sheet);
        const double to = std::get<double>(value);
        return arrange::nudge(m_document, id == FieldId::X ? Vec2{to - from.x, 0} : Vec2{0, to - from.y},
                              merge);
    }
    if (id != FieldId::Properties)
        return arrange::setField(m_document, id, value, merge);
    // Only the shared ones were on show; each object keeps its others.
    const auto& entered = std::get<Properties>(value);
    Edit edit(m_document, tr("Change custom properties"));
    edit.modify(edit.sheet().selection(), [&](Object& object) {
        Properties& own = object.details.edit().properties;
        for (const Properties* replaced : {&std::as_const(m_sharedProperties), &entered}) {
            for (const Property& property : *replaced)
                std::erase_if(own, [&](const Property& other) { return other.name == property.name; });
        }
        own.insert(own.end(), entered.begin(), entered.end());
        sortByName(own);
    });
    edit.commit();
    m_sharedProperties = entered;
}

void Inspector::enterRule(FieldId id, const FieldValue& value, bool continuing)
{
    m_refreshSoon.start();
    Edit edit(m_document, tr("Change %1").arg(label(id).name));
    Rules rules = edit.sheet().rules();
    // The paddle keeps its distance from the bottom, and a table's first row gets a chance to fall.
    if (id == FieldId::FieldHeight && rules.ownPaddleY)
        *rules.ownPaddleY += std::get<double>(value) - rules.size.y;
    if (id == FieldId::DropTable && rules.dropTable.empty() && rules.dropPercent == 0)
        rules.dropPercent = 15;
    fieldOf<Rules>(id).set(rules, value);
    edit.setRules(rules);
    edit.commit(continuing ? Edit::mergeKey(id) : Edit::Merge::Never);
}

} // namespace bw

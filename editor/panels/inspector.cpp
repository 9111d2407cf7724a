#include "panels/inspector.h"

#include "document/arrange.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/patterns.h"
#include "document/prefabs.h"
#include "panels/asset_dialogs.h"
#include "panels/group_form.h"
#include "panels/level_form.h"
#include "panels/pattern_form.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <unordered_set>

namespace bw {
namespace {

enum Page { ObjectPage, LevelPage, PackPage };

/// The rest are edited on the canvas or through the Arrange menu.
bool isInspected(PropertyId id)
{
    return id != PropertyId::Points && id != PropertyId::Group && id != PropertyId::Locked &&
           id != PropertyId::Hidden;
}

bool isPlaceOrSize(PropertyId id)
{
    return id == PropertyId::X || id == PropertyId::Y || id == PropertyId::Width || id == PropertyId::Height;
}

bool variesFreely(PropertyId id)
{
    return (isKindOrGeometry(id) && id != PropertyId::Kind && id != PropertyId::Shape) ||
           id == PropertyId::Color;
}

/// Returns one object for each way in which the selection differs, apart from geometry and colour. A large
/// selection has few, and most fields need only look at those.
ObjectIds representatives(const EditableLevel& level)
{
    ObjectIds found;
    std::unordered_set<std::uint64_t> seen;
    std::array<std::uint64_t, 256> recent{};
    for (const ObjectId id : level.selection()) {
        const Object& object = level.object(id);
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
Vec2 placeOf(const EditableLevel& level)
{
    return level.selection().size() == 1 ? level.object(level.selection().front()).position
                                         : level.selectionBounds().centre();
}

struct Summary {
    bool applies = false;
    std::optional<PropertyValue> value; ///< This is empty if the values differ.
};

Summary summarise(const PropertyInfo<Object>& property, const EditableLevel& level, const ObjectIds& ids)
{
    Summary summary;
    for (const ObjectId id : ids) {
        const Object& object = level.object(id);
        if (!property.applies(object))
            continue;
        if (!std::exchange(summary.applies, true))
            summary.value = property.get(object);
        else if (property.get(object) != summary.value)
            return {true, std::nullopt};
    }
    return summary;
}

} // namespace

Inspector::Inspector(PackController& controller, QWidget* parent)
    : QTabWidget(parent), m_pattern(new PatternForm), m_group(new GroupForm), m_count(new QLabel),
      m_objects(new PropertyForm), m_levelCount(new QLabel), m_settings(new LevelForm),
      m_header(new PropertyForm)
{
    setDocumentMode(true);
    for (PropertyForm* form : std::initializer_list<PropertyForm*>{m_objects, m_settings, m_header})
        form->setAssetSource({[this]() -> const AssetList& { return document().header().assets; },
                              [this](Medium medium) { return askForAsset(*m_controller, medium, this); }});
    for (const PropertyInfo<Object>& property : propertiesOf<Object>()) {
        if (isInspected(property.id))
            m_objects->addProperty(property);
    }
    for (const PropertyInfo<PackHeader>& property : propertiesOf<PackHeader>())
        m_header->addProperty(property);
    for (QLabel* count : {m_count, m_levelCount}) {
        count->setWordWrap(true);
        count->setContentsMargins(9, 8, 9, 0);
    }
    QWidget* objectPage = addPage({m_pattern, m_group, m_count, m_objects}, tr("Object"));
    objectPage->setObjectName("objectPage");
    // The page has several forms, whose fields should line up.
    for (QLabel* caption : objectPage->findChildren<QLabel*>()) {
        if (caption->buddy())
            caption->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 12);
    }
    addPage({m_levelCount, m_settings}, tr("Level"));
    addPage({m_header}, tr("Pack"));
    setCurrentIndex(LevelPage);

    connect(m_objects, &PropertyForm::entered, this, &Inspector::enterObjectProperty);
    connect(m_group, &PropertyForm::entered, this, &Inspector::enterGroupProperty);
    connect(m_settings, &PropertyForm::entered, this,
            [this](PropertyId id, const PropertyValue& value, bool continuing) {
                m_refreshSoon.start();
                LevelForm::apply(document(), id, value, continuing);
            });
    connectPatternForm();
    connect(m_header, &PropertyForm::entered, this, [this](PropertyId id, const PropertyValue& value) {
        PackHeader header = document().header();
        propertyOf<PackHeader>(id).set(header, value);
        document().setHeader(header);
        m_refreshSoon.start();
    });
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &Inspector::refresh);
    setController(controller);
}

void Inspector::connectPatternForm()
{
    connect(m_pattern, &PatternForm::entered, this,
            [this](PropertyId id, const PropertyValue& value, bool continuing) {
                m_refreshSoon.start();
                const GroupNode* group = selectedGroup(document().level());
                if (group && id == PropertyId::PatternRotation)
                    return arrange::turn(document(), std::get<double>(value) - group->pattern.rotation);
                patterns::setProperty(document(), id, value,
                                      continuing ? Edit::mergeKey(id) : Edit::Merge::Never);
            });
    connect(m_pattern, &PatternForm::openRequested, this, [this] {
        if (const GroupNode* group = selectedGroup(document().level()); group && group->pattern.isInstance())
            grouping::enter(document(), group->id);
        emit handlesRequested();
    });
    connect(m_pattern, &PatternForm::detachRequested, this, [this] { prefabs::detachSelection(document()); });
}

void Inspector::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this] { m_refreshSoon.start(); });
    refresh();
}

QWidget* Inspector::addPage(std::initializer_list<QWidget*> parts, const QString& title)
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : parts)
        column->addWidget(part);
    column->addStretch(1);
    scroller->setWidget(holder);
    addTab(scroller, title);
    return holder;
}

void Inspector::refresh()
{
    const EditableLevel& level = document().level();
    const bool hasSelection = !level.selection().empty();
    if (std::exchange(m_hadSelection, hasSelection) != hasSelection)
        setCurrentIndex(hasSelection ? ObjectPage : LevelPage);
    const GroupNode* group = selectedGroup(level);
    const auto count = static_cast<int>(level.selection().size());
    if (group) {
        m_group->showGroup(*group);
        m_count->setText(tr("The %Ln object(s) in the group", nullptr, count));
    } else {
        m_count->setText(hasSelection ? tr("%Ln object(s) selected", nullptr, count)
                                      : tr("Select objects to see and change their values."));
    }
    m_group->setVisible(group != nullptr);
    const bool hasPattern = group && group->pattern.type != PatternType::None;
    if (hasPattern)
        m_pattern->showPattern(*group, document());
    m_pattern->setVisible(hasPattern);
    if (hasSelection)
        showObjects(group);
    m_objects->setVisible(hasSelection);
    const std::size_t levels = document().selectedLevels().size();
    if (!std::exchange(m_hadSeveralLevels, levels > 1) && levels > 1)
        setCurrentIndex(LevelPage);
    m_levelCount->setText(tr("%L1 levels are selected. A change here is made in them all.").arg(levels));
    m_levelCount->setVisible(levels > 1);
    m_settings->showLevels(document());
    for (const PropertyInfo<PackHeader>& property : propertiesOf<PackHeader>())
        m_header->setValue(property.id, property.get(document().header()));
}

void Inspector::showObjects(const GroupNode* group)
{
    const EditableLevel& level = document().level();
    const ObjectIds distinct = representatives(level);
    const bool anyPath = std::any_of(distinct.begin(), distinct.end(),
                                     [&](ObjectId id) { return !level.object(id).details->path.empty(); });
    const bool anyMover = std::any_of(distinct.begin(), distinct.end(),
                                      [&](ObjectId id) { return level.object(id).isMover(); });
    for (const PropertyInfo<Object>& property : propertiesOf<Object>()) {
        if (!isInspected(property.id))
            continue;
        Summary summary = summarise(property, level, distinct);
        if (property.id == PropertyId::X || property.id == PropertyId::Y)
            summary.value = property.id == PropertyId::X ? placeOf(level).x : placeOf(level).y;
        else if (summary.value && variesFreely(property.id))
            summary = summarise(property, level, level.selection());
        if (property.id == PropertyId::Properties) {
            m_sharedProperties = level.object(distinct.front()).details->properties;
            for (const ObjectId id : distinct) {
                const CustomProperties& own = level.object(id).details->properties;
                std::erase_if(m_sharedProperties, [&](const CustomProperty& shared) {
                    return std::find(own.begin(), own.end(), shared) == own.end();
                });
            }
            summary.value = m_sharedProperties;
        }
        if (property.id == PropertyId::PathWaits) {
            const bool pathsAgree =
                summarise(propertyOf<Object>(PropertyId::Path), level, distinct).value.has_value();
            summary.applies = summary.value && pathsAgree;
            summary.value = allWaitsOf(*level.object(distinct.front()).details);
        }
        // A group has its own rows for these. Those of its members show once it is entered, or while they are
        // in use.
        const bool isOfGroup =
            isPlaceOrSize(property.id) ||
            (property.id == PropertyId::Rotation && group && group->pattern.type != PatternType::None) ||
            (isOfMovement(property.id) && !anyMover);
        m_objects->setShown(property.id,
                            summary.applies && (anyPath || !isOfPath(property.id)) && !(group && isOfGroup));
        m_objects->setValue(property.id, summary.value);
    }
}

void Inspector::enterGroupProperty(PropertyId id, const PropertyValue& value, bool continuing)
{
    m_refreshSoon.start();
    const GroupNode* group = selectedGroup(document().level());
    if (id == PropertyId::Path && group && group->path.empty())
        emit pathRequested();
    else
        GroupForm::apply(document(), id, value, continuing);
}

void Inspector::enterObjectProperty(PropertyId id, const PropertyValue& value, bool continuing)
{
    m_refreshSoon.start();
    const EditableLevel& level = document().level();
    if (id == PropertyId::Path && std::ranges::all_of(level.selection(), [&](ObjectId each) {
            return level.object(each).details->path.empty();
        })) {
        emit pathRequested();
        return;
    }
    const Edit::Merge merge = continuing ? Edit::mergeKey(id) : Edit::Merge::Never;
    if ((id == PropertyId::X || id == PropertyId::Y) && level.selection().size() > 1) {
        const Vec2 from = placeOf(level);
        const double to = std::get<double>(value);
        return arrange::nudge(document(), id == PropertyId::X ? Vec2{to - from.x, 0} : Vec2{0, to - from.y},
                              merge);
    }
    if (id == PropertyId::Color)
        emit colorChosen(std::get<Color>(value));
    if (id != PropertyId::Properties)
        return arrange::setProperty(document(), id, value, merge);
    // Only the shared ones were on show; each object keeps its others.
    const auto& entered = std::get<CustomProperties>(value);
    Edit edit(document(), tr("Change custom properties"));
    edit.modify(edit.level().selection(), [&](Object& object) {
        CustomProperties& own = object.details.edit().properties;
        for (const CustomProperties* replaced : {&std::as_const(m_sharedProperties), &entered}) {
            for (const CustomProperty& property : *replaced)
                std::erase_if(own, [&](const CustomProperty& other) { return other.name == property.name; });
        }
        own.insert(own.end(), entered.begin(), entered.end());
        sortByName(own);
    });
    edit.commit();
    m_sharedProperties = entered;
}

} // namespace bw

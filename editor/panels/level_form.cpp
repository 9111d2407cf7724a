#include "panels/level_form.h"

#include "document/edit.h"
#include "wording/labels.h"

namespace bw {

LevelForm::LevelForm()
{
    using Id = PropertyId;
    const auto addSection = [this](const QString& heading, std::initializer_list<Id> ids) {
        if (!heading.isEmpty())
            addHeading(heading);
        for (const Id id : ids)
            addProperty(propertyOf<LevelSettings>(id));
    };
    addSection({}, {Id::Name, Id::Author, Id::Hint, Id::Theme, Id::Background, Id::BackgroundShade, Id::Music,
                    Id::MusicVolume});
    addSection(tr("Winning and losing"), {Id::Lives, Id::Goal, Id::GoalPercent, Id::GoalScore,
                                          Id::MoveOnPercent, Id::TimeLimit, Id::Par});
    addSection(tr("Ball"),
               {Id::BallSpeed, Id::SpeedRamp, Id::TopSpeed, Id::BallAngle, Id::BallRadius, Id::BallImage});
    addSection(tr("Paddle"), {Id::PaddleWidth, Id::PaddleY, Id::PaddleImage});
    addSection(tr("Field"), {Id::FieldWidth, Id::FieldHeight, Id::Floor, Id::GridWidth, Id::GridHeight});
    addSection(tr("Power-ups"), {Id::ShowDrops, Id::DropSpeed, Id::ShotSpeed, Id::SlowPercent,
                                 Id::DropPercent, Id::DropTable});
    addProperty(propertyOf<LevelSettings>(Id::Properties));
}

void LevelForm::showLevels(const Document& document)
{
    const LevelIndices& selected = document.selectedLevels();
    const auto holdsForAll = [&](const auto& test) {
        return std::ranges::all_of(
            selected, [&](std::size_t index) { return test(document.levels()[index]->settings()); });
    };
    for (const PropertyInfo<LevelSettings>& property : propertiesOf<LevelSettings>()) {
        const PropertyValue value = property.get(document.level().settings());
        // A table cannot show as mixed. It shows the current level's, which an edit gives to all.
        const bool isShown =
            property.type == PropertyType::DropTable ||
            holdsForAll([&](const LevelSettings& each) { return property.get(each) == value; });
        setValue(property.id, isShown ? std::optional(value) : std::nullopt);
    }
    for (const PropertyId id : {PropertyId::Name, PropertyId::Hint, PropertyId::Properties})
        setShown(id, selected.size() == 1);
    setShown(PropertyId::BackgroundShade,
             !holdsForAll([](const LevelSettings& each) { return !each.background; }));
    setShown(PropertyId::MusicVolume, !holdsForAll([](const LevelSettings& each) { return !each.music; }));
    setShown(PropertyId::GoalPercent,
             !holdsForAll([](const LevelSettings& each) { return each.goal != Goal::Share; }));
    setShown(PropertyId::GoalScore,
             !holdsForAll([](const LevelSettings& each) { return each.goal != Goal::Score; }));
}

void LevelForm::apply(Document& document, PropertyId id, const PropertyValue& value, bool continuing)
{
    const LevelIndices selected = document.selectedLevels();
    Edit edit(document, selected.size() == 1
                            ? tr("Change %1").arg(label(id).name)
                            : tr("Change %1 in %L2 levels").arg(label(id).name).arg(selected.size()));
    for (const std::size_t index : selected) {
        LevelSettings settings = document.levels()[index]->settings();
        // The paddle keeps its distance from the bottom, and a table's first row gets a chance to fall.
        if (id == PropertyId::FieldHeight && settings.ownPaddleY)
            *settings.ownPaddleY += std::get<double>(value) - settings.size.y;
        if (id == PropertyId::DropTable && settings.dropTable.empty() && settings.dropPercent == 0)
            settings.dropPercent = 15;
        propertyOf<LevelSettings>(id).set(settings, value);
        edit.in(document.levels()[index]).setSettings(settings);
    }
    edit.commit(continuing ? Edit::mergeKey(id) : Edit::Merge::Never);
}

} // namespace bw

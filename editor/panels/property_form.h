#pragma once

#include "level/properties.h"

#include <QWidget>

#include <functional>
#include <map>

class QCheckBox;
class QFormLayout;

namespace bw {

/// Shows rows of editors, made from the table of fields.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// An optional row has a check box for its caption, which is ticked when a value is entered.
    enum class Rows { Plain, Optional };

    /// Each editor's object name is the prefix and its property's key.
    explicit PropertyForm(std::string namePrefix = {}, Rows rows = Rows::Plain);

    void addHeading(const QString& text);
    template <class Owner>
    void addProperty(const PropertyInfo<Owner>& property)
    {
        addRow({property.id, property.type, property.min, property.max,
                static_cast<int>(property.choices.size()), m_namePrefix + property.path()});
    }
    /// An empty value is shown as mixed.
    void setValue(PropertyId id, const std::optional<PropertyValue>& value);
    /// Returns the values of the optional rows that are ticked.
    std::map<PropertyId, PropertyValue> tickedValues() const;
    void setTicked(PropertyId id, bool ticked);
    void setShown(PropertyId id, bool shown);
    /// Gives the choices of a trigger's source or target. Call it before setValue().
    void setGroups(PropertyId id, const std::vector<std::pair<GroupId, QString>>& groups);

    /// Tells the rows of pictures and sounds what there is to choose from.
    struct AssetSource {
        std::function<const AssetList&()> list;
        std::function<Asset(Medium)> askForFile;
    };
    void setAssetSource(AssetSource source) { m_assets = std::move(source); }

signals:
    /// `continuing` is for one of a run of small changes.
    void entered(bw::PropertyId id, const bw::PropertyValue& value, bool continuing);
    void tickedValuesChanged();

private:
    struct Spec {
        PropertyId id;
        PropertyType type;
        double min;
        double max;
        int choices;
        std::string name;
    };
    struct Row {
        QWidget* editor;
        std::function<void(const std::optional<PropertyValue>&)> show;
        std::optional<std::optional<PropertyValue>> shown = {};
        QCheckBox* tick = nullptr;
    };

    void addRow(const Spec& spec);
    Row numberRow(const Spec& spec);
    Row choiceRow(const Spec& spec);
    Row groupRow(const Spec& spec);
    Row colorRow(const Spec& spec);
    Row assetRow(const Spec& spec);
    Row paragraphRow(const Spec& spec);
    Row createRow(const Spec& spec);
    void enter(PropertyId id, const PropertyValue& value, bool continuing = false);

    std::string m_namePrefix;
    Rows m_sort;
    AssetSource m_assets;
    QFormLayout* m_layout;
    std::map<PropertyId, Row> m_rows;
};

} // namespace bw

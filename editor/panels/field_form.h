#pragma once

#include "level/fields.h"

#include <QWidget>

#include <functional>
#include <map>

class QFormLayout;

namespace bw {

/// Rows of editors, made from the table of fields.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldForm(QWidget* parent = nullptr);

    template <class Owner>
    void addField(const Field<Owner>& field)
    {
        addRow({field.id, field.type, field.min, field.max, static_cast<int>(field.choices.size()),
                field.path()});
    }
    /// None shows it as mixed.
    void setValue(FieldId id, const std::optional<FieldValue>& value);
    void setShown(FieldId id, bool shown);

signals:
    /// `continuing` is for one of a run of small changes.
    void entered(bw::FieldId id, const bw::FieldValue& value, bool continuing);

private:
    struct Spec {
        FieldId id;
        FieldType type;
        double min;
        double max;
        int choices;
        std::string name;
    };
    struct Row {
        QWidget* editor;
        std::function<void(const std::optional<FieldValue>&)> show;
        std::optional<std::optional<FieldValue>> shown = {};
    };

    void addRow(const Spec& spec);
    Row numberRow(const Spec& spec);
    Row choiceRow(const Spec& spec);
    Row colorRow(const Spec& spec);
    Row createRow(const Spec& spec);
    void enter(FieldId id, const FieldValue& value, bool continuing = false);

    QFormLayout* m_layout;
    std::map<FieldId, Row> m_rows;
};

} // namespace bw

#include "panels/table_editor.h"

#include "bricks/json_writer.h"
#include "bricks/typed_values.h"
#include "panels/power_up_families.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

namespace bw {
namespace {

/// Text that would be read back as something else is shown in quotation marks.
QString typedForm(const CustomProperty& property)
{
    std::string text = property.value;
    if (property.form == CustomProperty::Form::Text &&
        (propertyFromTyped(property.name, text) != property || text.find('\n') != std::string::npos)) {
        text.clear();
        appendString(text, property.value);
    }
    return toQString(text);
}

bool hasName(const CustomProperties& properties, const std::string& name)
{
    return std::any_of(properties.begin(), properties.end(),
                       [&](const CustomProperty& property) { return property.name == name; });
}

} // namespace

TableEditor::TableEditor(PropertyType type, QWidget* parent)
    : QWidget(parent), m_table(new QTableWidget(0, 2))
{
    const bool drops = type == PropertyType::DropTable;
    m_value = drops ? PropertyValue(DropTable()) : PropertyValue(CustomProperties());
    m_table->setAccessibleName(label(drops ? PropertyId::DropTable : PropertyId::Properties).name);
    m_table->setHorizontalHeaderLabels(
        {drops ? label(PropertyId::Drop).name : tr("Name"), drops ? tr("Weight") : tr("Value")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    if (drops)
        m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_table->verticalHeader()->hide();
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->hide();
    auto* add = new QPushButton(tr("Add"));
    auto* remove = new QPushButton(tr("Remove"));
    add->setObjectName("addRow");
    remove->setEnabled(false);
    if (drops) {
        auto* menu = new QMenu(add);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            if (!menu->isEmpty())
                return;
            for (const PowerUpFamily& family : powerUpFamilies()) {
                QMenu* inner = menu->addMenu(family.title);
                for (const PowerUp id : family.members)
                    inner->addAction(QPixmap::fromImage(renderPowerUp(id, 48)), label(id).name, this,
                                     [this, id] { addDrop(id); });
            }
        });
        add->setMenu(menu);
    } else {
        connect(add, &QPushButton::clicked, this, &TableEditor::addProperty);
    }
    connect(remove, &QPushButton::clicked, this, &TableEditor::removeRow);
    connect(m_table, &QTableWidget::currentCellChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    connect(m_table, &QTableWidget::cellChanged, this, &TableEditor::takeCell);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_table);
    column->addLayout(buttons);
}

void TableEditor::setValue(const PropertyValue& value)
{
    m_value = value;
    const auto* drops = std::get_if<DropTable>(&m_value);
    const int rows = static_cast<int>(drops ? drops->size() : std::get<CustomProperties>(m_value).size());
    m_table->setRowCount(rows);
    const QSignalBlocker quiet(m_table);
    // Items are kept and not replaced, since one of them may be what is calling us.
    const auto cell = [this](int row, int column) {
        if (!m_table->item(row, column))
            m_table->setItem(row, column, new QTableWidgetItem);
        return m_table->item(row, column);
    };
    for (int row = 0; row < rows; ++row) {
        if (drops) {
            cell(row, 0)->setText(label((*drops)[row].powerUp).name);
            cell(row, 0)->setIcon(QPixmap::fromImage(renderPowerUp((*drops)[row].powerUp, 48)));
            cell(row, 0)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
            cell(row, 1)->setData(Qt::EditRole, (*drops)[row].weight);
        } else {
            cell(row, 0)->setText(toQString(std::get<CustomProperties>(m_value)[row].name));
            cell(row, 1)->setText(typedForm(std::get<CustomProperties>(m_value)[row]));
        }
    }
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                            std::min(rows, 8) * m_table->verticalHeader()->defaultSectionSize() + 4);
    m_table->setVisible(rows > 0);
}

void TableEditor::enter(PropertyValue value)
{
    if (auto* properties = std::get_if<CustomProperties>(&value))
        sortByName(*properties);
    setValue(value);
    emit entered(value);
}

void TableEditor::addProperty()
{
    CustomProperties properties = std::get<CustomProperties>(m_value);
    std::string name = "name";
    for (int number = 2; hasName(properties, name); ++number)
        name = "name" + std::to_string(number);
    properties.push_back({name, {}});
    enter(properties);
    for (QTableWidgetItem* item : m_table->findItems(toQString(name), Qt::MatchExactly)) {
        if (item->column() == 0) {
            m_table->setCurrentItem(item);
            m_table->editItem(item);
        }
    }
}

void TableEditor::addDrop(PowerUp powerUp)
{
    DropTable table = std::get<DropTable>(m_value);
    const auto place = std::find_if(table.begin(), table.end(),
                                    [&](const DropWeight& row) { return row.powerUp >= powerUp; });
    if (place == table.end() || place->powerUp != powerUp)
        table.insert(place, {powerUp, 1});
    enter(table);
}

void TableEditor::removeRow()
{
    PropertyValue value = m_value;
    const int row = m_table->currentRow();
    if (auto* drops = std::get_if<DropTable>(&value); drops && row >= 0)
        drops->erase(drops->begin() + row);
    if (auto* properties = std::get_if<CustomProperties>(&value); properties && row >= 0)
        properties->erase(properties->begin() + row);
    enter(value);
}

void TableEditor::takeCell(int row, int column)
{
    PropertyValue value = m_value;
    const std::string text = m_table->item(row, column)->text().toStdString();
    if (auto* drops = std::get_if<DropTable>(&value))
        (*drops)[row].weight =
            std::clamp(m_table->item(row, column)->data(Qt::EditRole).toInt(), 1,
                       static_cast<int>(propertyOf<LevelSettings>(PropertyId::DropTable).max));
    else if (auto& properties = std::get<CustomProperties>(value); column == 1)
        properties[row] = propertyFromTyped(properties[row].name, text);
    else if (!hasName(properties, text))
        properties[row].name = text;
    enter(value);
}

} // namespace bw

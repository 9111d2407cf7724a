#include "app/mapping_dialog.h"

#include "wording/labels.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

namespace bw {
namespace {

struct Mapping {
    Q_DECLARE_TR_FUNCTIONS(Mapping)
};

constexpr std::size_t mostRows = 200; // In each section; the rest keep their guesses.

template <class Meaning>
void addSection(QFormLayout& form, const QString& title, const QString& none,
                std::map<std::string, std::optional<Meaning>>& entries, const std::vector<Meaning>& meanings)
{
    if (!entries.empty())
        form.addRow(new QLabel("<b>" + title + "</b>"));
    std::size_t rows = 0;
    for (auto& entry : entries) {
        if (++rows > mostRows)
            break;
        auto* caption = new QLabel(toQString(entry.first).left(60));
        caption->setTextFormat(Qt::PlainText);
        auto* box = new QComboBox;
        box->setAccessibleName(caption->text());
        box->addItem(none);
        for (const Meaning meaning : meanings) {
            box->addItem(label(meaning).name);
            if (entry.second == meaning)
                box->setCurrentIndex(box->count() - 1);
        }
        QObject::connect(box, &QComboBox::currentIndexChanged, box, [&entry, meanings](int index) {
            entry.second = index == 0 ? std::nullopt : std::optional(meanings[index - 1]);
        });
        form.addRow(caption, box);
    }
}

} // namespace

bool editMapping(TiledMapping& mapping, QWidget* parent)
{
    std::vector<Kind> allKinds;
    allKinds.reserve(kinds.size());
    for (const KindInfo& kind : kinds)
        allKinds.push_back(kind.id);

    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    addSection(*form, Mapping::tr("Layers"), Mapping::tr("Leave out"), mapping.layers, allKinds);
    addSection(*form, Mapping::tr("Classes"), Mapping::tr("As its layer"), mapping.classes, allKinds);
    addSection(*form, Mapping::tr("Properties"), Mapping::tr("Keep as a custom property"), mapping.properties,
               mappableFields());

    QDialog dialog(parent);
    dialog.setWindowTitle(Mapping::tr("Import a Tiled map"));
    auto* intro = new QLabel(Mapping::tr(
        "What does each name mean? A layer of markers gives its power-ups to the bricks under them."));
    intro->setWordWrap(true);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{intro, scroller, buttons})
        column->addWidget(part);
    dialog.resize(460, std::min(rows->sizeHint().height() + 120, 620));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace bw

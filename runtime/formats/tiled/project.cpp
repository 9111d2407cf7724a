#include "formats/tiled/project.h"

#include "formats/file_error.h"
#include "formats/reading.h"
#include "formats/tiled/tiles.h"

#include <QCoreApplication>
#include <QDir>

namespace bw::tiled {

ClassDefaults findClassDefaults(const Document& map, QStringList& notes)
{
    QFileInfoList projects;
    QDir folder(QDir(map.resolve(".")).absolutePath());
    do {
        projects = folder.entryInfoList({QStringLiteral("*.tiled-project")}, QDir::Files, QDir::Name);
    } while (projects.isEmpty() && folder.cdUp());

    ClassDefaults defaults;
    for (const QFileInfo& file : std::as_const(projects)) {
        try {
            const auto project = openLinked(file.filePath(), "project", notes);
            for (const Node type : project ? project->root().children("propertyType") : Node().children("")) {
                CustomProperties& members = defaults[textOf(type.attribute("name").value())];
                project->mergeProperties(type, members);
                std::erase_if(members, [](const CustomProperty& member) { return member.value.empty(); });
            }
        } catch (const FileError& error) {
            // The map does not name the project, so a broken one must not keep the map from opening.
            noteOnce(notes,
                     QCoreApplication::translate("Tiled", "The classes' default properties were left out. %1")
                         .arg(error.message()));
        }
    }
    return defaults;
}

} // namespace bw::tiled

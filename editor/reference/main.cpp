#include "formats/safe_file.h"
#include "reference/pages.h"

#include <QCoreApplication>

#include <cstdio>

/// Writes the reference pages into the folder that it is given. `./dev docs` runs it on the manual.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: brickwright-reference FOLDER\n", stderr);
        return 2;
    }
    const QDir manual(QCoreApplication::arguments().at(1));
    manual.mkpath("images");
    try {
        bw::writeAtomically({{manual.filePath("catalogue.md"), bw::reference::cataloguePage(manual).toUtf8()},
                             {manual.filePath("keys.md"), bw::reference::keysPage().toUtf8()},
                             {manual.filePath("bricks.schema.json"), bw::reference::packSchema()}});
    } catch (const bw::FileError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

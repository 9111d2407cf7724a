#pragma once

#include <QListView>

namespace bw {

/// Shows packs or levels as tiles: a picture, a name, and a line with stars and a best.
class TileList : public QListView {
public:
    enum Role {
        BestRole = Qt::UserRole, ///< This is the text under the name.
        StarsRole,               ///< This is how many stars are earned.
        StarPlacesRole,          ///< This is how many stars are shown.
    };

    TileList(const char* name, QAbstractItemModel* model);

    /// Becomes as large as its tiles need, within `room`. `line` is the height of a tile's text.
    void fit(QSize picture, int line, QSize room);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};

} // namespace bw

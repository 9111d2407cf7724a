#pragma once

#include "document/fragment.h"

#include <QObject>

namespace bw {

/// Holds what the drawing tools draw, and how. The palette sets it and the tools read it.
class ToolSettings : public QObject {
    Q_OBJECT

public:
    struct Options {
        Symmetry symmetry;
        bool snapToGrid = true;
        bool snapToObjects = true;
    };

    ToolSettings();

    /// Each kind remembers its own shape, size and colour.
    const Object& model(Kind kind) const { return m_models[static_cast<std::size_t>(kind)]; }
    const Object& current() const { return model(m_current); }
    /// Returns the kind that the collider tool draws: the last one chosen that is no brick.
    Kind colliderKind() const { return m_collider; }
    /// Returns a brick that fills a cell of the grid, unless one was picked up from the canvas.
    Object brick(const LevelSettings& settings) const;
    const Fragment& stamp() const { return m_stamp; }
    /// The latest comes first.
    const std::vector<Color>& recentColors() const { return m_recentColors; }
    const Options& options() const { return m_options; }

    void setCurrent(Kind kind);
    void setModel(const Object& model);
    /// Gives the model this shape, unturned and in the usual size for the current kind in that shape.
    void setShape(ShapeType type);
    /// Says whether the current model has the size and turn of an object that was picked up.
    bool hasPickedSize() const { return m_pickedSize[static_cast<std::size_t>(m_current)]; }
    /// Takes on all of an object but its place, its path and its editor's flags.
    void pickUp(Object object);
    /// Positions are offsets from the stamp's centre.
    void setStamp(Fragment stamp);
    void addRecentColor(Color color);
    void setOptions(const Options& options);

signals:
    void changed();

private:
    std::array<Object, kinds.size()> m_models;
    Kind m_current = Kind::Brick;
    Kind m_collider = Kind::Bumper;
    std::array<bool, kinds.size()> m_pickedSize{};
    Fragment m_stamp;
    std::vector<Color> m_recentColors;
    Options m_options;
};

/// Returns the shape that fills a box of this size. A polygon is a hexagon.
[[nodiscard]] Shape shapeFilling(ShapeType type, Vec2 size);

} // namespace bw

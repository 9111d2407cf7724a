#pragma once

#include "controller/pack_controller.h"

#include <QMenu>

namespace bw {

/// Asks what a picture or a piece of music is to be used for, and does that.
class ArtMenu : public QMenu {
    Q_OBJECT

public:
    /// `point` is where on the canvas it was dropped. Without one, it is meant for the selection.
    ArtMenu(Document& document, const Asset& asset, std::optional<Vec2> point, QWidget* parent);

    void addChoice(const char* name, const QString& text, const std::function<void()>& act);

private:
    void addPictureChoices(std::optional<Vec2> point);
    ObjectIds targetsAt(std::optional<Vec2> point) const;

    Document& m_document;
    Asset m_asset;
};

} // namespace bw

#pragma once

#include "level/level.h"
#include "render/qt_types.h"

#include <QGraphicsRectItem>
#include <QGraphicsView>

namespace bw::bench {

/// The usual way: a selectable, outlined QGraphicsRectItem for each object, the default index, and no item
/// cache.
struct Baseline {
    Baseline(const Level& level, QSize size)
    {
        for (const Object& object : level.objects) {
            QGraphicsRectItem* item =
                scene.addRect(toQt(object.shape.localBounds()), QPen(Qt::black), QColor(object.color().rgb));
            item->setPos(toQt(object.position));
            item->setRotation(object.rotation);
            item->setFlag(QGraphicsItem::ItemIsSelectable);
            items.push_back(item);
        }
        scene.setSceneRect(toQt(level.settings.field()));
        view.setFrameShape(QFrame::NoFrame);
        view.resize(size);
        view.show();
        view.fitInView(scene.sceneRect(), Qt::KeepAspectRatio);
    }
    ~Baseline() { scene.clearSelection(); }
    Q_DISABLE_COPY_MOVE(Baseline)

    QGraphicsScene scene;
    QGraphicsView view{&scene};
    std::vector<QGraphicsRectItem*> items;
};

} // namespace bw::bench

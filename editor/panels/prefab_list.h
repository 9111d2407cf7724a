#pragma once

#include "controller/controller_pointer.h"

#include <QListWidget>

namespace bw {

/// Shows the pack's prefabs with their pictures. It is hidden while there are none.
class PrefabList : public QListWidget {
    Q_OBJECT

public:
    explicit PrefabList(PackController& controller);

    void setController(PackController& controller);

signals:
    void chosen(const std::string& name);

private:
    Document& document() const { return m_controller->document(); }
    void refresh();
    void addCommand(const char* name, const QString& text, const std::function<void(const Prefab&)>& run);

    ControllerPointer m_controller{this};
    std::vector<Prefab> m_shown; ///< There is one for each row.
};

} // namespace bw

#pragma once

#include "controller/pack_controller.h"

namespace bw {

/// Points a view at the controller that it shows.
class ControllerPointer {
public:
    explicit ControllerPointer(const QObject* view) : m_view(view) {}

    /// Points at another controller, and disconnects the view from the one before.
    void reset(PackController& controller)
    {
        if (m_controller)
            m_controller->disconnect(m_view);
        m_controller = &controller;
    }

    explicit operator bool() const { return m_controller != nullptr; }
    PackController* operator->() const { return &**this; }
    PackController& operator*() const
    {
        Q_ASSERT(m_controller);
        return *m_controller;
    }

private:
    const QObject* m_view;
    PackController* m_controller = nullptr;
};

} // namespace bw

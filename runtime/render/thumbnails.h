#pragma once

#include "render/pictures.h"

#include <QIcon>
#include <QObject>
#include <QThreadPool>

#include <map>

namespace bw {

/// Keeps small pictures of levels, which are drawn on another thread when they are first asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// The size is in device-independent pixels.
    Thumbnails(QSize size, Audience audience);
    ~Thumbnails() override;

    /// Returns null until ready() has been emitted for it. A list that selects it leaves its colours alone.
    QIcon picture(const std::shared_ptr<const Level>& level);
    QIcon placeholder() const;

signals:
    void ready();

private:
    QSize m_size;
    Audience m_audience;
    std::map<std::weak_ptr<const Level>, QIcon, std::owner_less<>> m_pictures;
    QThreadPool m_pool;
    int m_requests = 0;
};

} // namespace bw

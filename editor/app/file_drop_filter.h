#pragma once

#include <QObject>

namespace bw {

/// Makes a window's text fields pass dropped files on to the window. They would type the files' addresses.
class FileDropFilter : public QObject {
public:
    explicit FileDropFilter(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace bw

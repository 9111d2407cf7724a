#include "bench/launch.h"

#include "bench/bench.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QThread>

#include <unistd.h>

namespace bw::bench {
namespace {

/// Runs a program for as long as it lives.
class Program {
public:
    explicit Program(const QStringList& command)
    {
        m_clock.start();
        m_process.start(command.front(), command.mid(1));
    }
    ~Program()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Program)

    QString id() const { return QString::number(m_process.processId()); }
    double wallSeconds() const { return static_cast<double>(m_clock.nsecsElapsed()) * 1e-9; }
    double cpuSeconds() const
    {
        return (statistic(13) + statistic(14)) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    double megabytes() const { return statistic(23) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6; }

    /// Calls `poll` every few milliseconds, until the program has been idle for a second.
    void settle(const std::function<void()>& poll) const
    {
        for (double before = -1; cpuSeconds() > before + 0.015;) {
            before = cpuSeconds();
            for (const double end = wallSeconds() + 1; wallSeconds() < end; QThread::msleep(4))
                poll();
        }
    }

private:
    double statistic(int index) const
    {
        QFile file("/proc/" + id() + "/stat");
        return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(index).toDouble() : 0;
    }

    QElapsedTimer m_clock;
    QProcess m_process;
};

/// Returns the largest of the program's visible windows, or an empty rectangle.
QRect windowOf(const Program& program)
{
    static const QRegularExpression geometry(R"(X=(-?\d+)\sY=(-?\d+)\sWIDTH=(\d+)\sHEIGHT=(\d+))");
    QString text;
    for (const QByteArray& id :
         outputOf({"xdotool", "search", "--onlyvisible", "--pid", program.id()}).split('\n')) {
        if (id.toLongLong() > 0)
            text += outputOf({"xdotool", "getwindowgeometry", "--shell", id});
    }
    QRect largest;
    for (const QRegularExpressionMatch& match : geometry.globalMatch(text)) {
        const auto number = [&](int group) { return match.captured(group).toInt(); };
        if (number(3) > largest.width())
            largest = {number(1), number(2), number(3), number(4)};
    }
    return largest;
}

/// Marks such as those of problems come later, so a tenth of the pixels may differ.
bool looksAlike(const QImage& a, const QImage& b)
{
    int differing = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            differing += a.pixel(x, y) != b.pixel(x, y) ? 1 : 0;
    }
    return differing <= a.width() * a.height() / 10;
}

} // namespace

Launch launch(const QStringList& command)
{
    const Program program(command);
    while (windowOf(program).isEmpty()) {
        if (program.wallSeconds() > 60)
            qFatal("%s showed no window.", qPrintable(command.front()));
    }
    const double untilShown = program.wallSeconds();
    program.settle([] {});
    return {untilShown, program.cpuSeconds(), program.megabytes(), windowOf(program)};
}

double secondsUntilDrawn(const QStringList& command, const QRect& window)
{
    constexpr int side = 160; // px
    const QPoint corner = window.center() - QPoint(side / 2, side / 2);
    std::vector<std::pair<double, QImage>> looks;
    const Program program(command);
    program.settle([&] {
        const QImage look =
            QGuiApplication::primaryScreen()->grabWindow(0, corner.x(), corner.y(), side, side).toImage();
        if (looks.empty() || look != looks.back().second)
            looks.emplace_back(program.wallSeconds(), look);
    });
    const QImage& last = looks.back().second;
    QImage blank = last;
    blank.fill(last.pixel(0, 0));
    if (looksAlike(last, blank))
        qFatal("%s drew nothing in the middle of its window.", qPrintable(command.front()));
    return std::ranges::find_if(looks, [&](const auto& look) { return looksAlike(look.second, last); })
        ->first;
}

} // namespace bw::bench

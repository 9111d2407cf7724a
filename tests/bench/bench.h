#pragma once

#include "game/game.h"

#include <QStringList>

#include <functional>

/// Each part prints a Markdown table, as docs/performance.md has them.
namespace bw::bench {

void physics();
void bots();
void frames();
void editor();
void files();
void features();
void stalls();
void commands();
void growth();
void packs();
void art();
void balance();
void web();

struct Scene {
    QString name;
    std::shared_ptr<const Level> level;
    std::vector<BallStart> balls;
    int steps; ///< At most; it also ends when it is cleared.
};

/// A block of 40 × 20 bricks with 80 px free below it, and balls heading for it.
Scene blockScene(const QString& name, int columns, int rows, int balls, int steps, std::uint64_t seed);
/// Many colours, all shapes, a third of them turned.
Level mixedLevel(int objects);
/// Such objects, all thrown on one spot.
Level heapLevel(int objects);
/// One brick, and a wall whose outline has 10,000 points.
Level polygonLevel();

enum class Clock { Thread, Process, Wall };
double seconds(const std::function<void()>& work, Clock clock = Clock::Thread);
double median(std::vector<double> values);
double medianSeconds(int runs, const std::function<void()>& work, Clock clock = Clock::Thread);
double heapMegabytes();

inline const QString cli = QStringLiteral(BUILD_DIR "/bin/brickwright-cli");
/// Of a whole process, which must succeed.
double cpuSecondsOf(const QStringList& command);

QByteArray outputOf(const QStringList& command);

/// Three significant digits.
QString figure(double value);
/// Such as "17.2× (15×)", and marked if it falls short.
QString ratio(double value, double target);
/// Does the same for a ratio that should be at most its target.
QString cost(double value, double target);
void printHeader(const QStringList& cells);
void printRow(const QStringList& cells);

} // namespace bw::bench

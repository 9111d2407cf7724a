#include "formats/reading.h"

#include <QCoreApplication>

namespace bw {

void noteOnce(QStringList& notes, const QString& note)
{
    constexpr int mostNotes = 500;
    if (notes.size() <= mostNotes && !notes.contains(note))
        notes.append(notes.size() < mostNotes
                         ? note
                         : QCoreApplication::translate("Files", "There are more notes like these."));
}

} // namespace bw

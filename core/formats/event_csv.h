#pragma once

#include "scene/mark.h"

class QIODevice;

namespace stakeout::formats {

class TextFile;

/// Reads video,activity,start_frame,end_frame,x,y,w,h. A box left empty is the whole picture.
std::vector<Event> readEventsCsv(const QString& path);
std::vector<Event> readEventsCsv(TextFile& file);
void writeEventsCsv(QIODevice& device, const std::vector<Event>& events);

/// A mark with its volume and verdict, and its note, author and purpose if the file has them.
struct MarkRow {
    Mark mark;
    std::int64_t line = 0;
};

/// Reads video,start_frame,end_frame,x,y,w,h,relevant. Rows with no verdict are left out.
std::vector<MarkRow> readMarksCsv(TextFile& file);

} // namespace stakeout::formats

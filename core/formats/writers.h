#pragma once

#include "formats/csv_writer.h"
#include "scene/tracklet.h"

namespace stakeout::formats {

void writeTrackCsvHeader(CsvWriter& writer);
/// By frame, and then in the tracklets' order.
void writeTrackCsv(CsvWriter& writer, const QString& video, const std::vector<Tracklet>& tracklets);

/// People alone are written as MOTChallenge results, with no class; anything else with MOT17's class numbers.
/// Ids are kept if all are whole numbers, and otherwise count from 1.
void writeMot(CsvWriter& writer, const std::vector<Tracklet>& tracklets);

struct BoxOfTracklet {
    const TrackBox* box;
    std::size_t tracklet;
};

std::vector<BoxOfTracklet> boxesByFrame(const std::vector<Tracklet>& tracklets);

} // namespace stakeout::formats

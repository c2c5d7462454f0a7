#pragma once

#include "scene/correction.h"

namespace stakeout::archive {

class Archive;
class Database;

// The tables of tracks always hold the corrected tracks, so whatever reads them needs to know nothing of corrections.
// What a correction replaced is kept beside them.

/// In the order made, with those that are undone.
std::vector<Correction> corrections(const Archive& archive);
std::vector<Correction> corrections(const Archive& archive, const QString& video);
/// The ids of the corrections that made or changed it.
QStringList correctionsBehind(const Archive& archive, TrackletId tracklet);
/// As they were tracked or imported.
std::vector<Tracklet> originalTracklets(const Archive& archive, VideoId video);
/// Nothing if the tracklet is gone.
std::optional<Video> videoOf(const Archive& archive, TrackletId tracklet);

/// Returns it with its id and time. One that would change nothing is not stored. Given the id of one in another
/// video, it is undone and made again with that.
std::optional<Correction> addCorrection(Archive& archive, Correction correction);
/// Undoes it, or with nobody makes it again. Throws Error if there is no such correction.
void setUndone(Archive& archive, const QString& id, const std::optional<QString>& by);
/// Takes those of another archive that are new, or were undone or redone later. Returns how many.
int adoptCorrections(Archive& archive, const std::vector<Correction>& others);

// For the other files of this folder.

/// Makes a video's tracks again from its original ones and its corrections.
void applyCorrections(Archive& archive, const Video& video);
/// Puts the original tracklets back in the place of the corrected ones.
void restoreOriginals(Database& database, VideoId video);

} // namespace stakeout::archive

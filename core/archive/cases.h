#pragma once

#include "scene/case.h"

namespace stakeout::archive {

class Archive;
class Database;

/// Without those that were removed. The one that was last worked on comes first.
std::vector<Case> cases(const Archive& archive);
/// Makes one if it has no id, and else edits or removes it. One with no number gets the next free one. Returns it as
/// stored. Throws Error if another case has its number.
Case putCase(Archive& archive, Case given);

/// In the order first added, without those that were removed.
std::vector<CaseItem> caseItems(const Archive& archive, const QString& caseId);
/// Adds one if it has no id, and else edits, removes or restores it. Returns it as stored.
CaseItem putCaseItem(Archive& archive, CaseItem item);
/// The ids of the items that show any of a video.
QStringList caseItemsOn(const Archive& archive, const QString& video);

/// What another archive's videos and queries are called in this one.
struct Renaming {
    std::function<QString(const QString&)> video;
    std::function<QString(const QString&)> query;
};

/// Takes the cases and items that are new or later in another archive. Another case under a number that is taken
/// arrives as "number (2)". Returns how many cases came or changed.
int adoptCases(Archive& archive, const Archive& source, const Renaming& renaming);

/// For the other files of this folder: deletes the items that show any of a video, and all else that names it.
void forgetCaseVideo(Archive& archive, const QString& video);

} // namespace stakeout::archive

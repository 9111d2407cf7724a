<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>AnalysisOverlay</name>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (이전 결과)</translation>
    </message>
    <message>
        <source>rarely</source>
        <translation>드묾</translation>
    </message>
    <message>
        <source>often</source>
        <translation>잦음</translation>
    </message>
</context>
<context>
    <name>Arrange</name>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>살짝 밀기</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>간격 맞춤</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>순서 변경</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠그기</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>모두 잠금 해제</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>떼어 놓기</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>떼어 놓는 중</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
</context>
<context>
    <name>AssetDialogs</name>
    <message>
        <source>Reading</source>
        <translation>읽는 중</translation>
    </message>
    <message>
        <source>Add pictures or music</source>
        <translation>그림이나 음악 추가</translation>
    </message>
    <message>
        <source>Pictures and music</source>
        <translation>그림과 음악</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>그림 선택</translation>
    </message>
    <message>
        <source>Choose music</source>
        <translation>음악 선택</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>This is a sound, and not a picture.</source>
        <translation>그림이 아니라 소리 파일입니다.</translation>
    </message>
    <message>
        <source>This is a picture, and not a sound.</source>
        <translation>소리가 아니라 그림 파일입니다.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Removed &quot;%1&quot; from all that used it. Undo brings it back.</source>
        <translation>&quot;%1&quot;을(를) 쓰던 모든 곳에서 제거했습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The pack has that already.</source>
        <translation>팩에 이미 들어 있습니다.</translation>
    </message>
    <message>
        <source>Add assets</source>
        <translation>에셋 추가</translation>
    </message>
    <message>
        <source>Replace an asset</source>
        <translation>에셋 바꾸기</translation>
    </message>
    <message>
        <source>Another asset has that name.</source>
        <translation>같은 이름의 에셋이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Rename an asset</source>
        <translation>에셋 이름 바꾸기</translation>
    </message>
    <message>
        <source>Remove an asset</source>
        <translation>에셋 제거</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 사용</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>그림 추가</translation>
    </message>
</context>
<context>
    <name>AttemptStore</name>
    <message>
        <source>There is nothing to report yet. Play a level first.</source>
        <translation>아직 보고할 내용이 없습니다. 먼저 레벨을 플레이하세요.</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>ball speed %L1 → %L2</source>
        <translation>공 속도 %L1 → %L2</translation>
    </message>
    <message>
        <source>paddle %L1 → %L2</source>
        <translation>패들 %L1 → %L2</translation>
    </message>
    <message>
        <source>drops %L1% → %L2%</source>
        <translation>드롭 %L1% → %L2%</translation>
    </message>
    <message>
        <source>It cannot get harder than %1 within the limits.</source>
        <translation>한계 안에서는 %1보다 어려워질 수 없습니다.</translation>
    </message>
    <message>
        <source>It cannot get easier than %1 within the limits.</source>
        <translation>한계 안에서는 %1보다 쉬워질 수 없습니다.</translation>
    </message>
    <message>
        <source>It cannot be won, so it is left as it is.</source>
        <translation>이길 수 없는 레벨이므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>테스터</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Restarted</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>나감</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>시간 중앙값</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>평점</translation>
    </message>
    <message>
        <source>%L1 of 5</source>
        <translation>%L1 / 5 {1 ?}</translation>
    </message>
    <message>
        <source>Attempts on older drafts</source>
        <translation>이전 초안에서의 시도</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, %2 지점</translation>
    </message>
    <message>
        <source>A tester</source>
        <translation>테스터</translation>
    </message>
    <message>
        <source>%1, on an older draft</source>
        <translation>%1, 이전 초안</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) verified.</source>
        <translation>
            <numerusform>시도 %Ln개를 확인했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) counted once.</source>
        <translation>
            <numerusform>중복 %Ln개는 한 번만 셉니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) on levels that this pack does not have.</source>
        <translation>
            <numerusform>시도 %Ln개는 이 팩에 없는 레벨의 것입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds %1 on %2, with your paddle&apos;s moves, %3 and %4.</source>
        <translation>여기에는 %2에서의 %1와 패들의 움직임, %3, %4가 들어 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>시도 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>레벨 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>메모 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>평점 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>It is signed “%1”.</source>
        <translation>“%1” 이름으로 서명되어 있습니다.</translation>
    </message>
    <message>
        <source>Moved on</source>
        <translation>넘어감</translation>
    </message>
    <message>
        <source>Still paused</source>
        <translation>일시 정지 중</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>%1 난이도로 플레이</translation>
    </message>
</context>
<context>
    <name>BrickTool</name>
    <message>
        <source>Drag to paint bricks. The right button erases. Ctrl leaves the grid.</source>
        <translation>드래그해서 벽돌을 칠합니다. 오른쪽 버튼은 지우기, Ctrl은 격자 무시.</translation>
    </message>
    <message>
        <source>Drag a line of bricks. Esc cancels.</source>
        <translation>드래그해서 벽돌을 한 줄로 놓습니다. Esc는 취소.</translation>
    </message>
    <message>
        <source>Click to fill an empty area, or to replace bricks that are alike.</source>
        <translation>클릭해서 빈 영역을 채우거나 같은 벽돌을 바꿉니다.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift draws only the outline. Esc cancels.</source>
        <translation>모서리에서 모서리로 드래그합니다. Shift는 테두리만, Esc는 취소.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation>벽돌 칠하기</translation>
    </message>
    <message>
        <source>Line of bricks</source>
        <translation>벽돌 직선</translation>
    </message>
    <message>
        <source>Rectangle of bricks</source>
        <translation>벽돌 사각형</translation>
    </message>
    <message>
        <source>Ellipse of bricks</source>
        <translation>벽돌 타원</translation>
    </message>
    <message>
        <source>Fill with bricks</source>
        <translation>벽돌로 채우기</translation>
    </message>
    <message>
        <source>Brick brush</source>
        <translation>벽돌 붓</translation>
    </message>
    <message>
        <source>Laying bricks</source>
        <translation>벽돌을 놓는 중</translation>
    </message>
    <message>
        <source>There is nothing to fill here. An empty area ends well above the paddle.</source>
        <translation>여기에는 채울 곳이 없습니다. 빈 영역은 패들보다 훨씬 위에서 끝납니다.</translation>
    </message>
</context>
<context>
    <name>Bricks</name>
    <message>
        <source>%1 must be a number, without quotation marks.</source>
        <translation>%1 값은 따옴표 없는 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 값은 따옴표로 묶은 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 값은 [ ]로 묶은 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 값은 { }로 묶은 객체여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 값은 true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is %2, past its limits of %3 to %4.</source>
        <translation>%1 값 %2이(가) 허용 범위 %3~%4을(를) 벗어납니다.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation>%1 값은 %2이(가) 아닌 정수여야 합니다.</translation>
    </message>
    <message>
        <source>A custom property is nested deeper than the limit of %1.</source>
        <translation>사용자 속성의 중첩이 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1이(가) 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>%1 is not a known value of %2.</source>
        <translation>%1은(는) %2에 쓸 수 있는 값이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is not an opaque colour. Write it like &quot;#d94040&quot;.</source>
        <translation>%1은(는) 불투명한 색이 아닙니다. &quot;#d94040&quot;처럼 쓰세요.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 points.</source>
        <translation>%1의 점이 한도인 %L2개를 넘습니다.</translation>
    </message>
    <message>
        <source>Each point of %1 must be a pair such as [10, -20].</source>
        <translation>%1의 각 점은 [10, -20] 같은 쌍이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>An object of this kind and shape has no %1.</source>
        <translation>이 종류와 모양의 오브젝트에는 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a known key.</source>
        <translation>%1은(는) 알 수 없는 키입니다.</translation>
    </message>
    <message>
        <source>There is more text after the end of the pack.</source>
        <translation>팩이 끝난 뒤에 텍스트가 더 있습니다.</translation>
    </message>
    <message>
        <source>The JSON is broken or cut short (%1).</source>
        <translation>JSON이 손상되었거나 잘렸습니다(%1).</translation>
    </message>
    <message>
        <source>The text is not UTF-8.</source>
        <translation>텍스트가 UTF-8이 아닙니다.</translation>
    </message>
    <message>
        <source>The file has version %1, and this Brickwright reads up to version %2. Open it with a newer one.</source>
        <translation>파일은 버전 %1이지만 이 Brickwright는 버전 %2까지 읽습니다. 더 새로운 버전으로 여세요.</translation>
    </message>
    <message>
        <source>This is not a Brickwright pack: &quot;format&quot; must be &quot;brickwright&quot;.</source>
        <translation>Brickwright 팩이 아닙니다. &quot;format&quot;은 &quot;brickwright&quot;여야 합니다.</translation>
    </message>
    <message>
        <source>&quot;levels&quot; must hold at least one level.</source>
        <translation>&quot;levels&quot;에는 레벨이 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 levels.</source>
        <translation>레벨이 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 objects in a level.</source>
        <translation>한 레벨의 오브젝트가 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>JSON does not allow comments. Remove this one.</source>
        <translation>JSON에는 주석을 쓸 수 없습니다. 이 주석을 지우세요.</translation>
    </message>
    <message>
        <source>JSON needs straight double quotation marks (&quot;), not curly or single ones.</source>
        <translation>JSON에는 둥근 따옴표나 작은따옴표가 아닌 곧은 큰따옴표(&quot;)가 필요합니다.</translation>
    </message>
    <message>
        <source>JSON does not allow a comma after the last item. Remove this one.</source>
        <translation>JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다. 이 쉼표를 지우세요.</translation>
    </message>
    <message>
        <source>This is a non-breaking space. JSON needs an ordinary one.</source>
        <translation>줄바꿈 없는 공백입니다. JSON에는 일반 공백이 필요합니다.</translation>
    </message>
    <message>
        <source>A polygon needs at least three different points.</source>
        <translation>다각형에는 서로 다른 점이 세 개 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The polygon&apos;s points all lie on one line.</source>
        <translation>다각형의 점이 모두 한 직선 위에 있습니다.</translation>
    </message>
    <message>
        <source>The polygon crosses or touches itself.</source>
        <translation>다각형이 스스로 교차하거나 맞닿습니다.</translation>
    </message>
    <message>
        <source>The ball is too large to fit in the field above the paddle.</source>
        <translation>공이 너무 커서 패들 위의 필드에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>The paddle&apos;s y puts it outside the field.</source>
        <translation>패들의 y 값이 필드 밖입니다.</translation>
    </message>
    <message>
        <source>The paddle is wider than the field.</source>
        <translation>패들이 필드보다 넓습니다.</translation>
    </message>
    <message>
        <source>Could not be opened (%1).</source>
        <translation>열 수 없습니다(%1).</translation>
    </message>
    <message>
        <source>Could not be read (%1).</source>
        <translation>읽을 수 없습니다(%1).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>파일이 한도인 %1 MB를 넘습니다.</translation>
    </message>
    <message>
        <source>The pack would be larger than the limit of %1 MB. Move some levels to another pack.</source>
        <translation>팩이 한도인 %1 MB를 넘습니다. 일부 레벨을 다른 팩으로 옮기세요.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 groups in a level.</source>
        <translation>레벨의 그룹이 한계인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 triggers in a level.</source>
        <translation>레벨의 트리거가 한계인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>An earlier group has the id %1 too.</source>
        <translation>앞의 그룹도 id가 %1입니다.</translation>
    </message>
    <message>
        <source>Group %1 lies in itself, or in a group that lies in it.</source>
        <translation>그룹 %1이(가) 자기 자신이나 자기 안의 그룹에 들어 있습니다.</translation>
    </message>
    <message>
        <source>Group %1 is nested deeper than the limit of %L2 groups.</source>
        <translation>그룹 %1이(가) 한계인 %L2단계보다 깊이 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>The %1 of this trigger is %2, but the level has no such group.</source>
        <translation>이 트리거의 %1은(는) %2이지만, 레벨에 그런 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>A trigger with this &quot;when&quot; and &quot;do&quot; has no %1.</source>
        <translation>이 &quot;when&quot;과 &quot;do&quot;를 가진 트리거에는 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>%1 must be a list of numbers, such as [0, 1.5].</source>
        <translation>%1은(는) [0, 1.5]와 같은 숫자 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 prefabs.</source>
        <translation>프리팹이 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 colours.</source>
        <translation>색상이 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>An earlier prefab has the name %1 too.</source>
        <translation>앞의 프리팹도 이름이 %1입니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 assets.</source>
        <translation>에셋이 한도인 %L1개보다 많습니다.</translation>
    </message>
    <message>
        <source>An asset needs a name.</source>
        <translation>에셋에는 이름이 있어야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not in &quot;assets&quot;.</source>
        <translation>%1이(가) &quot;assets&quot;에 없습니다.</translation>
    </message>
    <message>
        <source>The asset %1 has no %2.</source>
        <translation>에셋 %1에 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The asset %1 has the type %2. A pack holds PNG, JPEG, Ogg, MP3 and WAV.</source>
        <translation>에셋 %1의 형식이 %2입니다. 팩에는 PNG, JPEG, Ogg, MP3, WAV만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>The asset %1 is larger than the limit of %2 MB.</source>
        <translation>에셋 %1이(가) 한도인 %2MB보다 큽니다.</translation>
    </message>
    <message>
        <source>The data of the asset %1 is not base64.</source>
        <translation>에셋 %1의 데이터가 base64가 아닙니다.</translation>
    </message>
    <message>
        <source>The asset %1 is a sound, but a picture is needed here.</source>
        <translation>에셋 %1은(는) 소리인데 여기에는 그림이 필요합니다.</translation>
    </message>
    <message>
        <source>The asset %1 is a picture, but a sound is needed here.</source>
        <translation>에셋 %1은(는) 그림인데 여기에는 소리가 필요합니다.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>no problems</source>
        <translation>문제 없음</translation>
    </message>
    <message>
        <source>--%1 does not take %2.</source>
        <translation>--%1에는 %2을(를) 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--%1 takes NAME=MEANING, and the map has nothing named %2.</source>
        <translation>--%1 형식은 이름=의미이며, 맵에 %2(이)라는 이름이 없습니다.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>쓸 파일.</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>읽을 파일.</translation>
    </message>
    <message>
        <source>Only this level, counted from 1.</source>
        <translation>이 레벨만(1부터 셈).</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Tiled: the key that a property sets, or none to keep it.</source>
        <translation>Tiled: 속성이 설정할 키. none이면 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Usage: %1 %2 [options]. See --help.</source>
        <translation>사용법: %1 %2 [옵션]. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>--%1 is needed. See --help.</source>
        <translation>--%1 옵션이 필요합니다. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not %4.</source>
        <translation>--%1 값은 %4이(가) 아닌 %2~%3 사이의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not %2.</source>
        <translation>--%1 값은 %2이(가) 아닌 정수여야 합니다.</translation>
    </message>
    <message>
        <source>--%1 names the input file, which would be lost.</source>
        <translation>--%1 값이 입력 파일이어서 원본을 잃게 됩니다.</translation>
    </message>
    <message>
        <source>bricks, lbreakout, tmx or tmj. By default, OUT&apos;s extension.</source>
        <translation>bricks, lbreakout, tmx, tmj 중 하나. 기본값은 OUT의 확장자입니다.</translation>
    </message>
    <message>
        <source>Write even if the format cannot hold everything.</source>
        <translation>형식이 모든 내용을 담지 못해도 씁니다.</translation>
    </message>
    <message>
        <source>The extension names no format. Use .bricks, .tmx or .tmj, or give --to.</source>
        <translation>확장자로 형식을 알 수 없습니다. .bricks, .tmx, .tmj를 쓰거나 --to를 지정하세요.</translation>
    </message>
    <message>
        <source>Not written, because the above would be lost. Give --lossy to write it anyway.</source>
        <translation>위 내용을 잃게 되어 쓰지 않았습니다. 그래도 쓰려면 --lossy를 지정하세요.</translation>
    </message>
    <message>
        <source>Not written, because it is the imported file and holds more than we read. Give --lossy to write it anyway.</source>
        <translation>가져온 파일에는 읽지 않은 내용도 있어 쓰지 않았습니다. 그래도 쓰려면 --lossy를 지정하세요.</translation>
    </message>
    <message>
        <source>Not written, because its other levels would be lost. Give --lossy to write it anyway.</source>
        <translation>다른 레벨을 잃게 되어 쓰지 않았습니다. 그래도 쓰려면 --lossy를 지정하세요.</translation>
    </message>
    <message>
        <source>Lists a pack&apos;s levels, with their solid objects, bricks to break and power-ups.</source>
        <translation>팩의 레벨별로 단단한 오브젝트, 깰 벽돌, 파워업의 수를 보여 줍니다.</translation>
    </message>
    <message>
        <source>solid %L1, to break %L2, power-ups %L3</source>
        <translation>단단한 것 %L1, 깰 벽돌 %L2, 파워업 %L3</translation>
    </message>
    <message>
        <source>list a pack&apos;s levels</source>
        <translation>팩의 레벨 나열</translation>
    </message>
    <message>
        <source>write a pack in another format</source>
        <translation>팩을 다른 형식으로 쓰기</translation>
    </message>
    <message>
        <source>draw a level as a PNG</source>
        <translation>레벨을 PNG로 그리기</translation>
    </message>
    <message>
        <source>follow one ball&apos;s bounces</source>
        <translation>공 하나의 경로 추적</translation>
    </message>
    <message>
        <source>push overlapping objects apart</source>
        <translation>겹친 오브젝트 떼어 놓기</translation>
    </message>
    <message>
        <source>find what would spoil a level</source>
        <translation>레벨의 문제 찾기</translation>
    </message>
    <message>
        <source>let a bot play, and tell how it went</source>
        <translation>봇에게 플레이시키고 결과 보고</translation>
    </message>
    <message>
        <source>verify a recorded game</source>
        <translation>기록된 게임 검증</translation>
    </message>
    <message>
        <source>Usage: brickwright-cli COMMAND FILE [options]</source>
        <translation>사용법: brickwright-cli 명령 파일 [옵션]</translation>
    </message>
    <message>
        <source>Each command has its own --help.</source>
        <translation>명령마다 --help가 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not a command.</source>
        <translation>%1은(는) 명령이 아닙니다.</translation>
    </message>
    <message>
        <source>Lets a bot play each level. These are a bot&apos;s figures, not people&apos;s.</source>
        <translation>봇이 각 레벨을 플레이합니다. 사람이 아닌 봇의 수치입니다.</translation>
    </message>
    <message>
        <source>Games for each level.</source>
        <translation>레벨당 게임 수.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>시드가 같으면 결과도 같습니다.</translation>
    </message>
    <message>
        <source>novice, average or expert.</source>
        <translation>novice, average, expert 중 하나.</translation>
    </message>
    <message>
        <source>Threads. By default one for each core.</source>
        <translation>스레드 수. 기본값은 코어당 하나입니다.</translation>
    </message>
    <message>
        <source>Simulated seconds after which a game is given up.</source>
        <translation>게임을 포기할 때까지의 시뮬레이션 시간(초).</translation>
    </message>
    <message>
        <source>Draw the ball&apos;s traffic. Several levels get numbered files.</source>
        <translation>공이 지나간 곳을 그립니다. 레벨이 여럿이면 파일에 번호가 붙습니다.</translation>
    </message>
    <message>
        <source>Save a typical game as a replay. Several levels get numbered files.</source>
        <translation>대표 게임을 리플레이로 저장합니다. 레벨이 여럿이면 파일에 번호가 붙습니다.</translation>
    </message>
    <message>
        <source>Playing level %1 of %2…</source>
        <translation>레벨 %1/%2 플레이 중…</translation>
    </message>
    <message>
        <source>Draws a level, by default the first, as a PNG.</source>
        <translation>레벨(기본값은 첫 레벨)을 PNG로 그립니다.</translation>
    </message>
    <message>
        <source>The picture to write.</source>
        <translation>쓸 그림 파일.</translation>
    </message>
    <message>
        <source>In pixels. By default the field&apos;s, up to 4096.</source>
        <translation>픽셀 단위. 기본값은 필드 너비이며 최대 4096입니다.</translation>
    </message>
    <message>
        <source>The picture would be higher than the limit of %1 pixels. Give a smaller --width.</source>
        <translation>그림 높이가 한도인 %1픽셀을 넘습니다. --width를 줄이세요.</translation>
    </message>
    <message>
        <source>Plays a recorded game again. Exits with 1 if it does not end as recorded.</source>
        <translation>기록된 게임을 다시 실행합니다. 결과가 다르면 1로 종료합니다.</translation>
    </message>
    <message>
        <source>%1, score %L2, after %3</source>
        <translation>%1, %L2점, %3 경과</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>일치: %1</translation>
    </message>
    <message>
        <source>Does not match. Recorded: %1. Played again: %2.</source>
        <translation>일치하지 않습니다. 기록: %1. 재실행: %2.</translation>
    </message>
    <message>
        <source>Pushes overlapping objects apart. Walls stay put. With --level, the other levels are copied as they are.</source>
        <translation>겹친 오브젝트를 떼어 놓습니다. 벽은 그대로 둡니다. --level을 쓰면 다른 레벨은 그대로 복사됩니다.</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>레벨 %1: %2</translation>
    </message>
    <message>
        <source>--from takes a point such as 280,400, not %1.</source>
        <translation>--from 값은 %1이(가) 아닌 280,400 같은 점이어야 합니다.</translation>
    </message>
    <message>
        <source>Follows one ball through a frozen level, by default the first, and lists its bounces.</source>
        <translation>멈춘 레벨(기본값은 첫 레벨)에서 공 하나가 튕기는 지점을 나열합니다.</translation>
    </message>
    <message>
        <source>Where the ball&apos;s centre starts.</source>
        <translation>공의 중심이 출발하는 곳.</translation>
    </message>
    <message>
        <source>Degrees clockwise from straight up. By default the level&apos;s.</source>
        <translation>바로 위에서 시계 방향으로 잰 각도. 기본값은 레벨의 값입니다.</translation>
    </message>
    <message>
        <source>Pixels a second. By default the level&apos;s.</source>
        <translation>초당 픽셀. 기본값은 레벨의 값입니다.</translation>
    </message>
    <message>
        <source>How long to follow it.</source>
        <translation>추적할 시간.</translation>
    </message>
    <message>
        <source>--from lies outside the field, which is %1 × %2.</source>
        <translation>--from 값이 %1 × %2 필드 밖에 있습니다.</translation>
    </message>
    <message>
        <source>The field has no room for a ball.</source>
        <translation>필드에 공이 들어갈 자리가 없습니다.</translation>
    </message>
    <message>
        <source>The ball bounces more than the limit of %L1 times. Give fewer --seconds.</source>
        <translation>공이 한도인 %L1번보다 많이 튕깁니다. --seconds를 줄이세요.</translation>
    </message>
    <message>
        <source>Finds what would spoil a level, and lets a bot try to win it. Exits with 1 if there is an error.</source>
        <translation>레벨을 망칠 문제를 찾고 봇이 클리어를 시도합니다. 오류가 있으면 1로 종료합니다.</translation>
    </message>
    <message>
        <source>Tiled: what a layer becomes, or skip to leave it out.</source>
        <translation>Tiled: 레이어가 무엇이 될지 정합니다. skip은 제외합니다.</translation>
    </message>
    <message>
        <source>Tiled: what a class becomes, or auto to go by the layer.</source>
        <translation>Tiled: 클래스가 무엇이 될지 정합니다. auto는 레이어를 따릅니다.</translation>
    </message>
    <message>
        <source>Tiled: what the objects with this name become.</source>
        <translation>Tiled: 이 이름의 오브젝트가 무엇이 될지 정합니다.</translation>
    </message>
    <message>
        <source>This file is not part of this export, and may be left from an earlier one.</source>
        <translation>이 파일은 이번 내보내기에 속하지 않으며 이전 내보내기에서 남은 것일 수 있습니다.</translation>
    </message>
    <message>
        <source>Text grid: what a value becomes, or skip to leave it out.</source>
        <translation>텍스트 격자: 값이 무엇이 될지 정합니다. skip은 제외합니다.</translation>
    </message>
    <message>
        <source>Target %1. Difficulty %2 → %3: %4.</source>
        <translation>목표 %1. 난이도 %2 → %3: %4.</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>변경 없음</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 옵션은 --%2 옵션과 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Difficulty %1. It was level %2.</source>
        <translation>난이도 %1. 원래 레벨 %2였습니다.</translation>
    </message>
    <message>
        <source>Changes each level&apos;s ball speed, paddle width and drop chance, so that the difficulty runs evenly from the first level to the last. No object is moved.</source>
        <translation>난이도가 첫 레벨부터 마지막 레벨까지 고르게 이어지도록 각 레벨의 공 속도, 패들 너비, 드롭 확률을 바꿉니다. 개체는 옮기지 않습니다.</translation>
    </message>
    <message>
        <source>The first level&apos;s difficulty, from 0 to 10.</source>
        <translation>첫 레벨의 난이도(0~10).</translation>
    </message>
    <message>
        <source>The last level&apos;s difficulty.</source>
        <translation>마지막 레벨의 난이도.</translation>
    </message>
    <message>
        <source>Only put the levels in the best order.</source>
        <translation>레벨을 가장 알맞은 순서로 정렬만 합니다.</translation>
    </message>
    <message>
        <source>The slowest ball to choose, in px/s.</source>
        <translation>허용할 가장 느린 공 속도(px/s).</translation>
    </message>
    <message>
        <source>The fastest ball to choose, in px/s.</source>
        <translation>허용할 가장 빠른 공 속도(px/s).</translation>
    </message>
    <message>
        <source>The narrowest paddle to choose, in px.</source>
        <translation>허용할 가장 좁은 패들(px).</translation>
    </message>
    <message>
        <source>The widest paddle to choose, in px.</source>
        <translation>허용할 가장 넓은 패들(px).</translation>
    </message>
    <message>
        <source>The lowest drop chance to choose, in percent.</source>
        <translation>허용할 가장 낮은 드롭 확률(%).</translation>
    </message>
    <message>
        <source>The highest drop chance to choose, in percent.</source>
        <translation>허용할 가장 높은 드롭 확률(%).</translation>
    </message>
    <message>
        <source>fit a pack to a curve of difficulty</source>
        <translation>팩을 난이도 곡선에 맞춥니다</translation>
    </message>
    <message>
        <source>tell how testers fared</source>
        <translation>테스터의 결과를 알려 줍니다</translation>
    </message>
    <message>
        <source>Reached by %L1 of %L2 runs, with %L3 lives on average.</source>
        <translation>%L2번 중 %L1번 도달했고, 목숨은 평균 %L3개였습니다.</translation>
    </message>
    <message>
        <source>No run got this far.</source>
        <translation>여기까지 도달한 적이 없습니다.</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs finished the pack.</source>
        <translation>%L2번 중 %L1번 팩을 끝냈습니다.</translation>
    </message>
    <message>
        <source>Play the pack through, with the lives carried from level to level.</source>
        <translation>목숨을 다음 레벨로 넘기며 팩을 끝까지 플레이합니다.</translation>
    </message>
    <message>
        <source>Leave out the difficulty, which takes games of its own.</source>
        <translation>별도의 게임이 필요한 난이도 계산을 생략합니다.</translation>
    </message>
    <message>
        <source>Plays testers&apos; attempts again, and tells how they fared on each level.</source>
        <translation>테스터의 시도를 다시 실행하여 레벨별 결과를 알려 줍니다.</translation>
    </message>
    <message>
        <source>The extension names no format. Use .bricks, .tmx or .tmj.</source>
        <translation>확장자로 형식을 알 수 없습니다. .bricks, .tmx, .tmj 중 하나를 쓰세요.</translation>
    </message>
    <message>
        <source>Not written, because a web page cannot be opened for editing again.</source>
        <translation>웹 페이지는 다시 편집할 수 없으므로 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Warning: this level cannot be won: %1</source>
        <translation>경고: 이길 수 없는 레벨입니다: %1</translation>
    </message>
    <message>
        <source>Writes a pack in another format. With --to html, or an OUT that ends in .html, it writes a playable web page.</source>
        <translation>팩을 다른 형식으로 씁니다. --to html을 주거나 OUT이 .html로 끝나면 플레이할 수 있는 웹 페이지를 씁니다.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>클립보드에 오브젝트가 없습니다.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>복사하는 중</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>붙여넣는 중</translation>
    </message>
    <message>
        <source>The clipboard holds no level.</source>
        <translation>클립보드에 레벨이 없습니다.</translation>
    </message>
    <message>
        <source>Paste level</source>
        <translation>레벨 붙여넣기</translation>
    </message>
</context>
<context>
    <name>ColliderTool</name>
    <message>
        <source>Click to place it, or drag from its centre. Ctrl leaves the grid.</source>
        <translation>클릭해서 놓거나 중심에서 드래그합니다. Ctrl은 격자 무시.</translation>
    </message>
    <message>
        <source>Click to place it, or drag from corner to corner. Ctrl leaves the grid.</source>
        <translation>클릭해서 놓거나 모서리에서 모서리로 드래그합니다. Ctrl은 격자 무시.</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>그리기: %1</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>충돌체</translation>
    </message>
</context>
<context>
    <name>CurveTool</name>
    <message>
        <source>Double-click or press Enter to end the curve. Click its first point to close it.</source>
        <translation>더블클릭하거나 Enter를 눌러 곡선을 끝냅니다. 첫 점을 클릭하면 닫힙니다.</translation>
    </message>
    <message>
        <source>Click the points of a run of bricks. For a rail, choose Wall in the palette.</source>
        <translation>벽돌 줄의 점을 클릭하세요. 레일을 그리려면 팔레트에서 벽을 고르세요.</translation>
    </message>
    <message>
        <source>Click the points of a rail. For a run of bricks, choose a brick in the palette.</source>
        <translation>레일의 점을 클릭하세요. 벽돌 줄을 그리려면 팔레트에서 벽돌을 고르세요.</translation>
    </message>
    <message>
        <source>Draw a curve</source>
        <translation>곡선 그리기</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>곡선</translation>
    </message>
</context>
<context>
    <name>DrawTool</name>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Some of that would be past the limits: %L1 objects, and ±%L2 pixels.</source>
        <translation>일부가 한도(오브젝트 %L1개, ±%L2픽셀)를 넘습니다.</translation>
    </message>
    <message>
        <source>Locked objects were left as they are. Arrange &gt; Unlock all frees them.</source>
        <translation>잠긴 오브젝트는 그대로 두었습니다. 배치 메뉴에서 잠금을 모두 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>A level holds at most %L1 groups and %L2 triggers.</source>
        <translation>레벨 하나에는 그룹 %L1개와 트리거 %L2개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Groups nest at most %1 deep.</source>
        <translation>그룹은 %1단계까지만 중첩할 수 있습니다.</translation>
    </message>
    <message>
        <source>A path or a pivot would be past the limits.</source>
        <translation>경로나 회전 중심이 한계를 벗어나게 됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) went with the group. Undo brings them back.</source>
        <translation>
            <numerusform>트리거 %Ln개가 그룹과 함께 삭제되었습니다. 실행 취소로 되돌릴 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy has the original&apos;s triggers too. The Triggers panel lists them.</source>
        <translation>사본에도 원본의 트리거가 있습니다. 트리거 패널에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 prefabs.</source>
        <translation>팩에는 프리팹을 최대 %L1개 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The brick would not lie wholly inside the field.</source>
        <translation>벽돌이 필드 안에 다 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>A locked or hidden brick is there. The Objects panel frees it.</source>
        <translation>잠기거나 숨겨진 벽돌이 있습니다. 오브젝트 패널에서 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>That brick is part of a prefab. Double-click it with the select tool to edit the prefab.</source>
        <translation>그 벽돌은 프리팹의 일부입니다. 선택 도구로 더블클릭해 프리팹을 편집하세요.</translation>
    </message>
    <message>
        <source>That brick is outside the group that you are in. Esc leaves the group.</source>
        <translation>그 벽돌은 지금 들어와 있는 그룹 밖에 있습니다. Esc로 그룹에서 나갑니다.</translation>
    </message>
    <message>
        <source>Something solid is in the way. Erase it, or hold Ctrl to leave the grid.</source>
        <translation>단단한 것이 막고 있습니다. 지우거나 Ctrl을 눌러 격자를 벗어나세요.</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Drag over objects to erase them.</source>
        <translation>오브젝트 위로 드래그해서 지웁니다.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>That could not be done.</source>
        <translation>작업을 수행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Your work is still here. It would be wise to save it now.</source>
        <translation>작업은 그대로 남아 있습니다. 지금 저장하는 것이 좋습니다.</translation>
    </message>
    <message>
        <source>The cause is not known.</source>
        <translation>원인을 알 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The compressed data is damaged or cut short.</source>
        <translation>압축된 데이터가 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>The compressed data inflates past its limit of %L1 bytes.</source>
        <translation>압축을 풀면 한도인 %L1바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. If it was saved as &quot;Unicode&quot; or UTF-16, save it again as UTF-8.</source>
        <translation>UTF-8 텍스트가 아닙니다. &quot;유니코드&quot;나 UTF-16으로 저장했다면 UTF-8로 다시 저장하세요.</translation>
    </message>
    <message>
        <source>There is not enough memory to open it.</source>
        <translation>메모리가 부족해 열 수 없습니다.</translation>
    </message>
    <message>
        <source>LBreakout takes a set&apos;s title from the file&apos;s name, and sets lives and speeds itself.</source>
        <translation>LBreakout은 파일 이름을 제목으로 쓰며, 생명과 속도는 스스로 정합니다.</translation>
    </message>
    <message>
        <source>This is a level pack, not a replay.</source>
        <translation>리플레이가 아니라 레벨 팩입니다.</translation>
    </message>
    <message>
        <source>Could not be written (%1). Nothing on disk was changed.</source>
        <translation>쓸 수 없습니다(%1). 디스크의 내용은 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>Could not be opened (%1).</source>
        <translation>열 수 없습니다(%1).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>파일이 한도인 %1 MB를 넘습니다.</translation>
    </message>
    <message>
        <source>Could not be read (%1).</source>
        <translation>읽을 수 없습니다(%1).</translation>
    </message>
    <message>
        <source>it is not a file that may be replaced</source>
        <translation>바꿀 수 있는 파일이 아님</translation>
    </message>
    <message>
        <source>There are more notes like these.</source>
        <translation>비슷한 알림이 더 있습니다.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>it is a pipe or a device, not a file</source>
        <translation>파일이 아니라 파이프나 장치입니다</translation>
    </message>
    <message>
        <source>%1: bytes that are not UTF-8 were replaced.</source>
        <translation>%1: UTF-8이 아닌 바이트를 대체했습니다.</translation>
    </message>
    <message>
        <source>This is not a Brickwright pack, an LBreakout set, a Tiled map, a replay, or a grid of numbers or single characters.</source>
        <translation>Brickwright 팩, LBreakout 세트, Tiled 맵, 리플레이, 숫자나 낱글자의 격자 중 어느 것도 아닙니다.</translation>
    </message>
    <message>
        <source>The picture has %L1 × %L2 pixels, past the limit of %L3 a side.</source>
        <translation>그림이 %L1 × %L2 픽셀로, 한 변의 한도인 %L3을(를) 넘습니다.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>그림이 손상되었거나 중간에 잘렸습니다.</translation>
    </message>
    <message>
        <source>The sound is damaged or empty.</source>
        <translation>소리가 손상되었거나 비어 있습니다.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB for a picture or a sound.</source>
        <translation>그림이나 소리의 한도인 %1MB보다 큽니다.</translation>
    </message>
    <message>
        <source>This is no picture or sound that we know. A pack takes PNG, JPEG, SVG, WebP, Ogg, MP3 and WAV.</source>
        <translation>알 수 없는 그림 또는 소리입니다. 팩에는 PNG, JPEG, SVG, WebP, Ogg, MP3, WAV를 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The asset %1</source>
        <translation>에셋 %1</translation>
    </message>
    <message>
        <source>A map holds its level whole, but not the pack&apos;s own colours or its unused prefabs and assets.</source>
        <translation>맵에는 레벨이 온전히 담기지만, 팩의 색과 쓰이지 않는 프리팹 및 에셋은 담기지 않습니다.</translation>
    </message>
    <message>
        <source>The picture %1 was damaged, and is grey now. Replace it in the Assets panel.</source>
        <translation>그림 %1이(가) 손상되어 회색으로 바뀌었습니다. 에셋 패널에서 바꾸세요.</translation>
    </message>
    <message>
        <source>The sound %1 was damaged, and has been left out.</source>
        <translation>소리 %1이(가) 손상되어 제외되었습니다.</translation>
    </message>
    <message>
        <source>The game&apos;s %1 is missing, damaged or past its limit.</source>
        <translation>게임의 %1 항목이 없거나 손상되었거나 한도를 넘었습니다.</translation>
    </message>
    <message>
        <source>This is a tester&apos;s report, not a level pack.</source>
        <translation>레벨 팩이 아니라 테스터 보고서입니다.</translation>
    </message>
    <message>
        <source>This is a tester&apos;s report, not a replay.</source>
        <translation>리플레이가 아니라 테스터 보고서입니다.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Heat map: ball traffic</source>
        <translation>히트맵: 공이 지나간 곳</translation>
    </message>
    <message>
        <source>Heat map: balls lost</source>
        <translation>히트맵: 공을 잃은 곳</translation>
    </message>
    <message>
        <source>Heat map: last bricks</source>
        <translation>히트맵: 마지막 벽돌</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>히트맵 없음</translation>
    </message>
    <message>
        <source>Heat map: testers&apos; ball traffic</source>
        <translation>히트맵: 테스터의 공 경로</translation>
    </message>
    <message>
        <source>Heat map: testers&apos; lost balls</source>
        <translation>히트맵: 테스터가 잃은 공</translation>
    </message>
</context>
<context>
    <name>Fixes</name>
    <message>
        <source>Delete these bricks</source>
        <translation>이 벽돌 삭제</translation>
    </message>
    <message>
        <source>Lower the goal</source>
        <translation>목표 낮추기</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>위로 옮기기</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>떼어 놓기</translation>
    </message>
    <message>
        <source>Move inside</source>
        <translation>안으로 옮기기</translation>
    </message>
    <message>
        <source>Add a partner</source>
        <translation>짝 추가</translation>
    </message>
    <message>
        <source>Remove these power-ups</source>
        <translation>이 파워업 제거</translation>
    </message>
    <message>
        <source>Make it wait for the trigger</source>
        <translation>트리거를 기다리게 하기</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>그룹 해제</translation>
    </message>
    <message>
        <source>Select a group together with what should join it.</source>
        <translation>그룹과 거기에 넣을 것을 함께 선택하세요.</translation>
    </message>
    <message>
        <source>Add to the group</source>
        <translation>그룹에 넣기</translation>
    </message>
    <message>
        <source>Double-click a group to enter it, and select what should leave it.</source>
        <translation>그룹을 더블클릭해 들어간 뒤, 꺼낼 것을 선택하세요.</translation>
    </message>
    <message>
        <source>Take out of the group</source>
        <translation>그룹에서 꺼내기</translation>
    </message>
    <message>
        <source>Spin as one</source>
        <translation>하나로 회전시키기</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Delete the empty group</source>
        <translation>빈 그룹 삭제</translation>
    </message>
    <message>
        <source>The group&apos;s path and spin went with it. Undo brings them back.</source>
        <translation>그룹의 경로와 회전도 함께 삭제되었습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>What things do</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Catch these</source>
        <translation>받으세요</translation>
    </message>
    <message>
        <source>Dodge these</source>
        <translation>피하세요</translation>
    </message>
    <message>
        <source>Good or bad</source>
        <translation>좋을 수도 나쁠 수도</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>그 밖의 것</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Goal: %L1 points</source>
        <translation>목표: %L1점</translation>
    </message>
    <message>
        <source>Goal: %1% of the bricks</source>
        <translation>목표: 벽돌의 %1%</translation>
    </message>
    <message>
        <source>%L1 to go</source>
        <translation>%L1점 남음</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>생명</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>%1 or click: launch    Wheel, or %2 and steer: aim    %3: pause</source>
        <translation>%1 또는 클릭: 발사    휠, 또는 %2 누른 채 이동: 조준    %3: 일시 정지</translation>
    </message>
    <message>
        <source>Hold %1 or the mouse button to shoot</source>
        <translation>%1 키나 마우스 버튼을 누르고 있으면 사격합니다</translation>
    </message>
    <message>
        <source>Finish the level, or press Enter to move on</source>
        <translation>레벨을 끝까지 하거나 Enter를 눌러 넘어가세요</translation>
    </message>
    <message>
        <source>No progress? Press %1 to restart or skip the level.</source>
        <translation>진전이 없나요? %1 키를 눌러 레벨을 다시 시작하거나 건너뛰세요.</translation>
    </message>
    <message>
        <source>No progress? Press %1 to restart the level.</source>
        <translation>진전이 없나요? %1 키를 눌러 레벨을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Hold %1 to fast-forward</source>
        <translation>%1 키를 누르고 있으면 빨리 감습니다</translation>
    </message>
</context>
<context>
    <name>LBreakout</name>
    <message>
        <source>There are more than the limit of %L1 levels.</source>
        <translation>레벨이 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>line %1 (level %2)</source>
        <translation>%1행(레벨 %2)</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>파일이 레벨 중간에서 끝납니다.</translation>
    </message>
    <message>
        <source>Expected %1 but found %2.</source>
        <translation>%1이(가) 와야 하는데 %2이(가) 있습니다.</translation>
    </message>
    <message>
        <source>A row must have %1 characters, and this one has %2.</source>
        <translation>한 줄은 %1자여야 하는데 이 줄은 %2자입니다.</translation>
    </message>
    <message>
        <source>What follows the 14th character of the row is left out, as in the game.</source>
        <translation>게임에서처럼 14번째 문자 뒤의 내용은 뺐습니다.</translation>
    </message>
    <message>
        <source>The unknown character %1 counts as empty, as in the game.</source>
        <translation>게임에서처럼 알 수 없는 문자 %1은(는) 빈칸으로 봅니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) left out: the format has only bricks and walls, one in each of 14 × 18 cells.</source>
        <translation>
            <numerusform>오브젝트 %Ln개 제외: 이 형식은 14 × 18칸에 벽돌이나 벽을 하나씩만 담습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; changes on %Ln object(s).</source>
        <translation>
            <numerusform>오브젝트 %Ln개의 &quot;%1&quot; 값이 바뀝니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>레벨 %1: %2</translation>
    </message>
    <message>
        <source>The format has no place for: %1.</source>
        <translation>이 형식에 담을 수 없는 항목: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut to one line of 30 bytes.</source>
        <translation>&quot;%1&quot;이(가) 30바이트 한 줄로 잘립니다.</translation>
    </message>
    <message>
        <source>The format has no place for the pack&apos;s author and custom properties.</source>
        <translation>이 형식에는 팩의 작성자와 사용자 속성을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>A byte that is not UTF-8 was replaced in %1.</source>
        <translation>%1에서 UTF-8이 아닌 바이트를 대체했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) become upright boxes that fill one cell.</source>
        <translation>
            <numerusform>오브젝트 %Ln개가 한 칸을 채우는 똑바른 상자가 됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) left out: their objects stand still, and are there from the start.</source>
        <translation>
            <numerusform>그룹 %Ln개가 빠집니다. 그 오브젝트는 움직이지 않고 처음부터 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) left out.</source>
        <translation>
            <numerusform>트리거 %Ln개가 빠집니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format has no place for a description, an ending, pictures or music.</source>
        <translation>이 형식에는 설명, 엔딩, 그림, 음악을 담을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Brick</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>The ball bounces off it and damages it.</source>
        <translation>공이 튕기면서 피해를 줍니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The ball bounces off it. Nothing breaks it.</source>
        <translation>공이 튕깁니다. 깨지지 않습니다.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>Scores, and gives the ball a burst of speed.</source>
        <translation>점수를 주고 공을 잠깐 가속합니다.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Slides when a ball, a mover or another crate shoves it.</source>
        <translation>공이나 움직이는 물체, 다른 상자에 밀려 미끄러집니다.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>Lets the ball through along its arrows, and bounces it the other way.</source>
        <translation>화살표 방향으로는 공을 통과시키고 반대로는 튕겨 냅니다.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>포털</translation>
    </message>
    <message>
        <source>The ball comes out of the portal with the same number.</source>
        <translation>공이 번호가 같은 포털로 나옵니다.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>함정</translation>
    </message>
    <message>
        <source>Takes the ball that touches it.</source>
        <translation>닿은 공을 없앱니다.</translation>
    </message>
    <message>
        <source>Speed zone</source>
        <translation>속도 구역</translation>
    </message>
    <message>
        <source>The ball goes faster or slower inside it.</source>
        <translation>안에서 공이 빨라지거나 느려집니다.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>코인</translation>
    </message>
    <message>
        <source>The ball collects its score by passing through.</source>
        <translation>공이 지나가면서 점수를 얻습니다.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>표식</translation>
    </message>
    <message>
        <source>Unseen in play. A brick that grows here gets its power-up.</source>
        <translation>플레이 중에는 보이지 않습니다. 여기서 자란 벽돌이 파워업을 받습니다.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Breaks after its number of hits.</source>
        <translation>정해진 횟수만큼 맞으면 깨집니다.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>금속</translation>
    </message>
    <message>
        <source>Only an energy ball breaks it. It need not go.</source>
        <translation>에너지 볼로만 깨집니다. 깨지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>Chaotic</source>
        <translation>혼돈</translation>
    </message>
    <message>
        <source>Metal that sends the ball off in a random direction.</source>
        <translation>공을 무작위 방향으로 보내는 금속입니다.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨은 벽돌</translation>
    </message>
    <message>
        <source>Solid, but unseen until it is hit.</source>
        <translation>단단하지만 맞기 전에는 보이지 않습니다.</translation>
    </message>
    <message>
        <source>Regenerating</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Heals one hit every four seconds, up to three.</source>
        <translation>4초마다 내구도를 1씩, 3까지 회복합니다.</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>폭발</translation>
    </message>
    <message>
        <source>Takes its neighbours with it, and sets off other explosives.</source>
        <translation>이웃 벽돌을 함께 없애고 다른 폭발 벽돌을 터뜨립니다.</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>증식</translation>
    </message>
    <message>
        <source>When it breaks, bricks grow in the free places round it.</source>
        <translation>깨지면 주변 빈자리에 벽돌이 자랍니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>No power-up.</source>
        <translation>파워업이 없습니다.</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>%L1점</translation>
    </message>
    <message>
        <source>Adds to the score.</source>
        <translation>점수를 더합니다.</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>황금비</translation>
    </message>
    <message>
        <source>Bricks without a power-up drop 1,000 points.</source>
        <translation>파워업이 없는 벽돌이 1,000점을 떨어뜨립니다.</translation>
    </message>
    <message>
        <source>Wider paddle</source>
        <translation>넓은 패들</translation>
    </message>
    <message>
        <source>The paddle grows by a quarter.</source>
        <translation>패들이 4분의 1만큼 넓어집니다.</translation>
    </message>
    <message>
        <source>Narrower paddle</source>
        <translation>좁은 패들</translation>
    </message>
    <message>
        <source>The paddle shrinks by a quarter.</source>
        <translation>패들이 4분의 1만큼 좁아집니다.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>추가 생명</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>생명이 하나 늘어납니다.</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>끈끈이 패들</translation>
    </message>
    <message>
        <source>Balls stay on the paddle until you launch them.</source>
        <translation>발사할 때까지 공이 패들에 붙어 있습니다.</translation>
    </message>
    <message>
        <source>Energy ball</source>
        <translation>에너지 볼</translation>
    </message>
    <message>
        <source>Balls go straight through bricks, metal too.</source>
        <translation>공이 금속을 포함한 벽돌을 뚫고 지나갑니다.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>추가 공</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>패들에서 공이 하나 더 나갑니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Closes the bottom of the field.</source>
        <translation>필드 아래쪽을 막습니다.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>빙결</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>패들이 움직이지 못합니다.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>총</translation>
    </message>
    <message>
        <source>Hold the launch button to shoot at bricks.</source>
        <translation>발사 버튼을 누르고 있으면 벽돌을 쏩니다.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>깜짝 선물</translation>
    </message>
    <message>
        <source>Another power-up, good or bad.</source>
        <translation>좋거나 나쁜 다른 파워업입니다.</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>빠른 공</translation>
    </message>
    <message>
        <source>Balls go at the level&apos;s top speed.</source>
        <translation>공이 레벨의 최고 속도로 움직입니다.</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>느린 공</translation>
    </message>
    <message>
        <source>Balls go slower than at the start.</source>
        <translation>공이 처음보다 느리게 움직입니다.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>조커</translation>
    </message>
    <message>
        <source>Gives every falling good power-up twice, and removes the bad ones.</source>
        <translation>떨어지는 좋은 파워업은 두 번씩 주고 나쁜 것은 없앱니다.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>어둠</translation>
    </message>
    <message>
        <source>Hides all but the paddle, the balls and the power-ups.</source>
        <translation>패들, 공, 파워업 말고는 모두 가립니다.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>카오스</translation>
    </message>
    <message>
        <source>Balls bounce off bricks and walls in random directions.</source>
        <translation>공이 벽돌과 벽에서 무작위 방향으로 튕깁니다.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>유령 패들</translation>
    </message>
    <message>
        <source>The paddle is only there while it moves.</source>
        <translation>패들이 움직일 때만 존재합니다.</translation>
    </message>
    <message>
        <source>Cancel effects</source>
        <translation>효과 해제</translation>
    </message>
    <message>
        <source>Ends every timed effect.</source>
        <translation>시간제 효과를 모두 끝냅니다.</translation>
    </message>
    <message>
        <source>Every timed effect lasts seven seconds longer.</source>
        <translation>시간제 효과가 모두 7초 길어집니다.</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>폭발 공</translation>
    </message>
    <message>
        <source>Every brick that a ball hits explodes.</source>
        <translation>공에 맞은 벽돌이 모두 폭발합니다.</translation>
    </message>
    <message>
        <source>Good magnet</source>
        <translation>좋은 자석</translation>
    </message>
    <message>
        <source>Good power-ups drift towards the paddle.</source>
        <translation>좋은 파워업이 패들 쪽으로 끌려옵니다.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>나쁜 자석</translation>
    </message>
    <message>
        <source>Bad power-ups drift towards the paddle.</source>
        <translation>나쁜 파워업이 패들 쪽으로 끌려옵니다.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>약한 공</translation>
    </message>
    <message>
        <source>Two hits in five do no damage.</source>
        <translation>다섯 번 중 두 번은 피해를 주지 못합니다.</translation>
    </message>
    <message>
        <source>Split ball</source>
        <translation>공 분열</translation>
    </message>
    <message>
        <source>Every ball becomes three.</source>
        <translation>모든 공이 셋으로 나뉩니다.</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>생명 잃기</translation>
    </message>
    <message>
        <source>Costs a life at once.</source>
        <translation>즉시 생명을 하나 잃습니다.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>즉시 레벨을 클리어합니다.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>드러내기</translation>
    </message>
    <message>
        <source>Shows all hidden bricks.</source>
        <translation>숨은 벽돌을 모두 보여 줍니다.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>What it does to the ball.</source>
        <translation>공에 미치는 작용입니다.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Any kind takes any shape.</source>
        <translation>어떤 종류든 어떤 모양이나 될 수 있습니다.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Pixels from the left of the field to its centre.</source>
        <translation>필드 왼쪽에서 중심까지의 픽셀입니다.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Pixels from the top of the field to its centre.</source>
        <translation>필드 위쪽에서 중심까지의 픽셀입니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>픽셀 단위입니다.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, measured from its position.</source>
        <translation>위치를 기준으로 잰 다각형의 꼭짓점입니다.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Degrees clockwise.</source>
        <translation>시계 방향 각도입니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>How the brick behaves.</source>
        <translation>벽돌의 동작 방식입니다.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Only changes how it looks.</source>
        <translation>겉모습만 바뀝니다.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>내구도</translation>
    </message>
    <message>
        <source>How many it takes to break.</source>
        <translation>깨려면 맞혀야 하는 횟수입니다.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Points for breaking, hitting or collecting it.</source>
        <translation>깨거나 맞히거나 모았을 때의 점수입니다.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>파워업</translation>
    </message>
    <message>
        <source>Falls when the brick breaks.</source>
        <translation>벽돌이 깨지면 떨어집니다.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>The way through, in degrees from the gate&apos;s own top.</source>
        <translation>게이트의 위쪽을 기준으로 한 통과 방향입니다.</translation>
    </message>
    <message>
        <source>Pair number</source>
        <translation>짝 번호</translation>
    </message>
    <message>
        <source>Portals with the same number lead to each other.</source>
        <translation>번호가 같은 포털끼리 이어집니다.</translation>
    </message>
    <message>
        <source>Speed factor</source>
        <translation>속도 배율</translation>
    </message>
    <message>
        <source>Times the ball&apos;s speed, while it is inside.</source>
        <translation>안에 있는 동안 공의 속도에 곱합니다.</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>가속</translation>
    </message>
    <message>
        <source>Pixels a second that the ball gains for a moment.</source>
        <translation>공이 잠깐 얻는 초당 픽셀입니다.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>자전</translation>
    </message>
    <message>
        <source>Degrees a second, clockwise.</source>
        <translation>시계 방향의 초당 각도입니다.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Waypoints that it travels, measured from its position.</source>
        <translation>위치를 기준으로 잰 경유지입니다.</translation>
    </message>
    <message>
        <source>Path speed</source>
        <translation>경로 속도</translation>
    </message>
    <message>
        <source>Pixels a second along the path.</source>
        <translation>경로를 따라가는 초당 픽셀입니다.</translation>
    </message>
    <message>
        <source>Path mode</source>
        <translation>경로 방식</translation>
    </message>
    <message>
        <source>How it goes on from the last waypoint.</source>
        <translation>마지막 경유지 다음의 움직임입니다.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>The editor&apos;s tools leave it alone.</source>
        <translation>편집 도구가 건드리지 않습니다.</translation>
    </message>
    <message>
        <source>Hidden in editor</source>
        <translation>편집기에서 숨김</translation>
    </message>
    <message>
        <source>It still takes part in play.</source>
        <translation>플레이에는 그대로 나옵니다.</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>사용자 속성</translation>
    </message>
    <message>
        <source>Your own names and values. They are kept and exported.</source>
        <translation>직접 정한 이름과 값입니다. 보존되며 함께 내보냅니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s menu.</source>
        <translation>게임 메뉴에 표시됩니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Shown when the level starts.</source>
        <translation>레벨이 시작될 때 표시됩니다.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>작성자</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>만든 사람입니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Shown until the first launch.</source>
        <translation>첫 발사 전까지 표시됩니다.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Field width</source>
        <translation>필드 너비</translation>
    </message>
    <message>
        <source>Field height</source>
        <translation>필드 높이</translation>
    </message>
    <message>
        <source>With a closed floor no ball falls out.</source>
        <translation>바닥이 막혀 있으면 공이 빠지지 않습니다.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>생명</translation>
    </message>
    <message>
        <source>When a game starts at this level.</source>
        <translation>이 레벨에서 게임을 시작할 때의 값입니다.</translation>
    </message>
    <message>
        <source>Ball radius</source>
        <translation>공 반지름</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>공 속도</translation>
    </message>
    <message>
        <source>Pixels a second at the start.</source>
        <translation>처음의 초당 픽셀입니다.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>발사 각도</translation>
    </message>
    <message>
        <source>Degrees clockwise from straight up.</source>
        <translation>바로 위에서 시계 방향으로 잰 각도입니다.</translation>
    </message>
    <message>
        <source>Speed ramp</source>
        <translation>속도 증가</translation>
    </message>
    <message>
        <source>What the ball&apos;s speed gains each second.</source>
        <translation>공의 속도가 초마다 늘어나는 양입니다.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>최고 속도</translation>
    </message>
    <message>
        <source>Where the ramp ends, in pixels a second.</source>
        <translation>속도 증가가 멈추는 초당 픽셀입니다.</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>패들 너비</translation>
    </message>
    <message>
        <source>Paddle Y</source>
        <translation>패들 Y</translation>
    </message>
    <message>
        <source>Pixels from the top of the field to the paddle&apos;s centre.</source>
        <translation>필드 위쪽에서 패들 중심까지의 픽셀입니다.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>What clears the level.</source>
        <translation>레벨을 클리어하는 조건입니다.</translation>
    </message>
    <message>
        <source>Share to break</source>
        <translation>깰 비율</translation>
    </message>
    <message>
        <source>Percent of the bricks, when the goal is a share.</source>
        <translation>목표가 비율일 때 깨야 할 벽돌의 백분율입니다.</translation>
    </message>
    <message>
        <source>Score to reach</source>
        <translation>목표 점수</translation>
    </message>
    <message>
        <source>Points in this level, when the goal is a score.</source>
        <translation>목표가 점수일 때 이 레벨에서 얻어야 할 점수입니다.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>제한 시간</translation>
    </message>
    <message>
        <source>Seconds from the first launch, or 0 for none.</source>
        <translation>첫 발사부터의 초입니다. 0이면 제한이 없습니다.</translation>
    </message>
    <message>
        <source>Drop chance</source>
        <translation>드롭 확률</translation>
    </message>
    <message>
        <source>Percent of the bricks without a power-up that drop one from the table.</source>
        <translation>파워업이 없는 벽돌이 표에서 하나를 떨어뜨릴 확률입니다.</translation>
    </message>
    <message>
        <source>Drop table</source>
        <translation>드롭 표</translation>
    </message>
    <message>
        <source>The random power-ups, each with a weight.</source>
        <translation>무작위 파워업과 각각의 가중치입니다.</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>격자 너비</translation>
    </message>
    <message>
        <source>Of the editor&apos;s cells and of new bricks.</source>
        <translation>편집기의 칸과 새 벽돌의 크기입니다.</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>격자 높이</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>원</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>캡슐</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>다각형</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고수</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Out of lives</source>
        <translation>생명 소진</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>왕복</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>순환</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>floor</comment>
        <translation>열림</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>floor</comment>
        <translation>막힘</translation>
    </message>
    <message>
        <source>All bricks</source>
        <translation>모든 벽돌</translation>
    </message>
    <message>
        <source>A share of bricks</source>
        <translation>벽돌의 일부</translation>
    </message>
    <message>
        <source>A score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>한밤</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>바다</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>숲</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>불씨</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>황혼</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>잿빛</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Longer effects</source>
        <translation>효과 연장</translation>
    </message>
    <message>
        <source>Slowed speed</source>
        <translation>느린 공 속도</translation>
    </message>
    <message>
        <source>Percent of the starting speed, while the slow ball lasts.</source>
        <translation>느린 공 효과 동안의 속도(시작 속도 대비 퍼센트)입니다.</translation>
    </message>
    <message>
        <source>Move on after</source>
        <translation>넘어가기 기준</translation>
    </message>
    <message>
        <source>Once more than this percentage of the bricks is gone, the player may go on to the next level. 100 means never.</source>
        <translation>벽돌이 이 비율보다 많이 사라지면 다음 레벨로 넘어갈 수 있습니다. 100이면 넘어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Drop speed</source>
        <translation>낙하 속도</translation>
    </message>
    <message>
        <source>How fast power-ups fall, in pixels a second.</source>
        <translation>파워업이 떨어지는 속도(초당 픽셀)입니다.</translation>
    </message>
    <message>
        <source>Show drops</source>
        <translation>파워업 표시</translation>
    </message>
    <message>
        <source>Whether bricks show their power-ups in play.</source>
        <translation>게임 중 벽돌에 파워업을 표시할지 정합니다.</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>총알 속도</translation>
    </message>
    <message>
        <source>How fast the gun&apos;s shots fly, in pixels a second.</source>
        <translation>총알이 날아가는 속도(초당 픽셀)입니다.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Objects, triggers and other groups name the group by this.</source>
        <translation>오브젝트, 트리거, 다른 그룹이 이 번호로 그룹을 가리킵니다.</translation>
    </message>
    <message>
        <source>Shown in the editor.</source>
        <translation>편집기에 표시됩니다.</translation>
    </message>
    <message>
        <source>The number of the group that it lies in and moves with, or 0 for none.</source>
        <translation>이 그룹을 담고 함께 움직이는 그룹의 번호이며, 없으면 0입니다.</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>회전 중심 X</translation>
    </message>
    <message>
        <source>The point that it spins about. By default, the middle of its members.</source>
        <translation>회전의 중심점입니다. 기본값은 오브젝트들의 한가운데입니다.</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>회전 중심 Y</translation>
    </message>
    <message>
        <source>Moves at first</source>
        <translation>처음부터 움직임</translation>
    </message>
    <message>
        <source>Otherwise it stands until a trigger starts it.</source>
        <translation>끄면 트리거가 출발시킬 때까지 멈춰 있습니다.</translation>
    </message>
    <message>
        <source>There at first</source>
        <translation>처음부터 있음</translation>
    </message>
    <message>
        <source>Otherwise it is out of play until a trigger makes it appear. Its bricks still count toward the goal.</source>
        <translation>끄면 트리거가 나타나게 할 때까지 게임에 없습니다. 그 벽돌은 그래도 목표에 포함됩니다.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>What fires the trigger.</source>
        <translation>트리거를 발동시키는 조건입니다.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>출발 그룹</translation>
    </message>
    <message>
        <source>The group that must be hit or cleared.</source>
        <translation>맞히거나 다 없애야 하는 그룹입니다.</translation>
    </message>
    <message>
        <source>The points that must be scored in this level.</source>
        <translation>이 레벨에서 얻어야 하는 점수입니다.</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>What happens then.</source>
        <translation>그때 일어나는 일입니다.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>The group that it happens to.</source>
        <translation>동작이 일어나는 그룹입니다.</translation>
    </message>
    <message>
        <source>Falls from the source, or from the top if there is none.</source>
        <translation>출발 그룹에서 떨어지고, 그것이 없으면 위에서 떨어집니다.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>문구</translation>
    </message>
    <message>
        <source>Shown to the player for a few seconds.</source>
        <translation>플레이어에게 몇 초 동안 표시됩니다.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>Seconds between the cause and the action.</source>
        <translation>조건과 동작 사이의 시간(초)입니다.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>It fires each time, and not only once. At the start and with a delay, it makes a timer.</source>
        <translation>한 번이 아니라 매번 발동합니다. 시작 조건에 지연을 주면 타이머가 됩니다.</translation>
    </message>
    <message>
        <source>A group is hit</source>
        <translation>그룹에 맞음</translation>
    </message>
    <message>
        <source>A ball touches one of its members.</source>
        <translation>공이 그룹의 오브젝트에 닿습니다.</translation>
    </message>
    <message>
        <source>A group is cleared</source>
        <translation>그룹을 다 없앰</translation>
    </message>
    <message>
        <source>All its breakable bricks and pickups are gone.</source>
        <translation>그룹의 깰 수 있는 벽돌과 코인이 모두 없어집니다.</translation>
    </message>
    <message>
        <source>A score is reached</source>
        <translation>점수에 도달함</translation>
    </message>
    <message>
        <source>Only the points of this level count.</source>
        <translation>이 레벨의 점수만 셉니다.</translation>
    </message>
    <message>
        <source>A life is lost</source>
        <translation>목숨을 잃음</translation>
    </message>
    <message>
        <source>The last ball is gone, or a power-up takes a life.</source>
        <translation>마지막 공을 잃거나 파워업이 목숨을 앗아 갑니다.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>시작할 때</translation>
    </message>
    <message>
        <source>The level begins, even before the first launch.</source>
        <translation>첫 발사 전이라도 레벨이 시작되는 때입니다.</translation>
    </message>
    <message>
        <source>Appear</source>
        <translation>나타나기</translation>
    </message>
    <message>
        <source>The group comes into play. During a delay, the player sees it coming.</source>
        <translation>그룹이 게임에 들어옵니다. 지연되는 동안 플레이어에게 미리 보입니다.</translation>
    </message>
    <message>
        <source>Vanish</source>
        <translation>사라지기</translation>
    </message>
    <message>
        <source>The group goes out of play. Its bricks still count toward the goal.</source>
        <translation>그룹이 게임에서 빠집니다. 그 벽돌은 그래도 목표에 포함됩니다.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>전환하기</translation>
    </message>
    <message>
        <source>The group vanishes if it is there, and appears if it is not.</source>
        <translation>그룹이 있으면 사라지고, 없으면 나타납니다.</translation>
    </message>
    <message>
        <source>Start moving</source>
        <translation>움직이기</translation>
    </message>
    <message>
        <source>The group goes on along its path, and spins.</source>
        <translation>그룹이 경로를 따라 움직이고 회전합니다.</translation>
    </message>
    <message>
        <source>Stop moving</source>
        <translation>멈추기</translation>
    </message>
    <message>
        <source>The group stands where it is.</source>
        <translation>그룹이 그 자리에 멈춥니다.</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>부수기</translation>
    </message>
    <message>
        <source>All the group&apos;s bricks are destroyed, metal ones too, and pay their score.</source>
        <translation>금속을 포함한 그룹의 모든 벽돌이 부서지고 점수를 줍니다.</translation>
    </message>
    <message>
        <source>Drop a power-up</source>
        <translation>파워업 떨어뜨리기</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>말하기</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>The level is cleared, whatever is left of it.</source>
        <translation>무엇이 남았든 레벨을 깬 것이 됩니다.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>곡선</translation>
    </message>
    <message>
        <source>The path curves through its waypoints.</source>
        <translation>경로가 경유점을 곡선으로 지납니다.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>가감속</translation>
    </message>
    <message>
        <source>How the speed changes between two stops. The ends of the path are stops, and so is each wait.</source>
        <translation>두 정지점 사이에서 속도가 바뀌는 방식입니다. 경로의 양 끝과 대기하는 곳이 정지점입니다.</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Seconds that it waits at the start, and at each waypoint.</source>
        <translation>시작점과 각 경유점에서 기다리는 시간(초)입니다.</translation>
    </message>
    <message>
        <source>The number of the group that it belongs to, or 0 for none.</source>
        <translation>속한 그룹의 번호이며, 없으면 0입니다.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>편도</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>일정하게</translation>
    </message>
    <message>
        <source>Gentle at both ends</source>
        <translation>양 끝에서 부드럽게</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <translation>점점 빠르게</translation>
    </message>
    <message>
        <source>Slows down</source>
        <translation>점점 느리게</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>부분</translation>
    </message>
    <message>
        <source>In a prefab and its instances, which of the prefab&apos;s groups it is.</source>
        <translation>프리팹과 그 인스턴스에서 프리팹의 어느 그룹인지 나타냅니다.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>구성</translation>
    </message>
    <message>
        <source>How the editor made the members. A game never reads this.</source>
        <translation>편집기가 구성원을 만든 방법입니다. 게임은 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>The name of the prefab that it is an instance of.</source>
        <translation>이 인스턴스의 프리팹 이름입니다.</translation>
    </message>
    <message>
        <source>Where the pattern&apos;s own origin lies in the level.</source>
        <translation>레벨에서 패턴의 원점이 놓인 곳입니다.</translation>
    </message>
    <message>
        <source>Flipped horizontally</source>
        <translation>좌우 반전됨</translation>
    </message>
    <message>
        <source>It is flipped before it is turned.</source>
        <translation>먼저 반전한 뒤 회전합니다.</translation>
    </message>
    <message>
        <source>Flipped vertically</source>
        <translation>상하 반전됨</translation>
    </message>
    <message>
        <source>The words that the bricks spell.</source>
        <translation>벽돌로 쓰는 글자입니다.</translation>
    </message>
    <message>
        <source>The points that the curve passes through.</source>
        <translation>곡선이 지나는 점입니다.</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>curve</comment>
        <translation>막힘</translation>
    </message>
    <message>
        <source>The curve leads back to its start.</source>
        <translation>곡선이 시작점으로 돌아옵니다.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>두께</translation>
    </message>
    <message>
        <source>Brick length</source>
        <translation>벽돌 길이</translation>
    </message>
    <message>
        <source>The bricks are stretched a little, to fill the curve.</source>
        <translation>곡선을 채우도록 벽돌이 조금 늘어납니다.</translation>
    </message>
    <message>
        <source>Step across</source>
        <translation>가로 간격</translation>
    </message>
    <message>
        <source>Pixels from one column to the next.</source>
        <translation>열과 열 사이의 픽셀 수입니다.</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>세로 간격</translation>
    </message>
    <message>
        <source>Pixels from one row to the next.</source>
        <translation>행과 행 사이의 픽셀 수입니다.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>How many copies stand side by side.</source>
        <translation>가로로 놓이는 사본의 수입니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>How many copies stand under each other.</source>
        <translation>세로로 놓이는 사본의 수입니다.</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>엇갈림</translation>
    </message>
    <message>
        <source>Every other row is shifted by half, and is one shorter.</source>
        <translation>한 줄 걸러 반 칸씩 밀리고 하나 짧아집니다.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>How many stand on the ring or the arc.</source>
        <translation>고리나 호에 놓이는 수입니다.</translation>
    </message>
    <message>
        <source>Start angle</source>
        <translation>시작 각도</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>펼침 각도</translation>
    </message>
    <message>
        <source>360 degrees make a ring, and fewer an arc.</source>
        <translation>360도는 고리, 그보다 작으면 호가 됩니다.</translation>
    </message>
    <message>
        <source>Turn the copies</source>
        <translation>복사본 회전</translation>
    </message>
    <message>
        <source>Each copy faces away from the centre.</source>
        <translation>각 사본이 중심의 반대쪽을 향합니다.</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>레일</translation>
    </message>
    <message>
        <source>Run of bricks</source>
        <translation>벽돌 줄</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>배열</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>쐐기</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Drawn in place of the shaded body, filling its shape.</source>
        <translation>음영이 있는 몸체 대신 그려지며 모양을 가득 채웁니다.</translation>
    </message>
    <message>
        <source>Mirror the picture</source>
        <translation>그림 좌우 반전</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <translation>왼쪽과 오른쪽을 바꿉니다.</translation>
    </message>
    <message>
        <source>Picture upside down</source>
        <translation>그림 상하 반전</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <translation>위와 아래를 바꿉니다.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Shown on the title screen.</source>
        <translation>타이틀 화면에 표시됩니다.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>표지</translation>
    </message>
    <message>
        <source>The picture of the title screen and the ending.</source>
        <translation>타이틀 화면과 엔딩에 쓰이는 그림입니다.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>엔딩</translation>
    </message>
    <message>
        <source>The text after the last level.</source>
        <translation>마지막 레벨 뒤에 나오는 글입니다.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>A picture that covers the field, in place of the theme&apos;s scenery.</source>
        <translation>테마의 풍경 대신 필드를 덮는 그림입니다.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>It loops while the level is played.</source>
        <translation>레벨을 플레이하는 동안 반복됩니다.</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>음악 음량</translation>
    </message>
    <message>
        <source>In percent of the player&apos;s own setting.</source>
        <translation>플레이어가 정한 음량에 대한 백분율입니다.</translation>
    </message>
    <message>
        <source>Drawn in place of the ball.</source>
        <translation>공 대신 그려집니다.</translation>
    </message>
    <message>
        <source>Drawn in place of the paddle.</source>
        <translation>패들 대신 그려집니다.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>기준 시간</translation>
    </message>
    <message>
        <source>A clear within this many seconds earns three stars. With 0, it follows from the bricks.</source>
        <translation>이 시간(초) 안에 깨면 별 세 개를 받습니다. 0이면 벽돌 수에 따라 정해집니다.</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>Only drawn. It never changes a game.</source>
        <translation>그려지기만 하며 게임에는 아무 영향이 없습니다.</translation>
    </message>
    <message>
        <source>The scenery, and the colour of the frame.</source>
        <translation>풍경과 테두리의 색입니다.</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Darkens the background picture, so that the ball stands out.</source>
        <translation>공이 잘 보이도록 배경 그림을 어둡게 합니다.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, as in the name of this file.</extracomment>
        <translation>ko</translation>
    </message>
</context>
<context>
    <name>LevelChoice</name>
    <message>
        <source>Import levels</source>
        <translation>레벨 가져오기</translation>
    </message>
    <message>
        <source>Which levels of %1 do you want? Ctrl and Shift choose several.</source>
        <translation>%1에서 어느 레벨을 가져올까요? Ctrl과 Shift로 여러 개를 고릅니다.</translation>
    </message>
    <message>
        <source>Choose all</source>
        <translation>모두 선택</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln level(s)</source>
        <translation>
            <numerusform>레벨 %Ln개 가져오기</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkTool</name>
    <message>
        <source>Pair portals</source>
        <translation>포털 연결</translation>
    </message>
    <message>
        <source>Drag from a portal to another to pair them, or to an empty place for a new partner.</source>
        <translation>포털에서 다른 포털로 드래그해 연결하거나, 빈 곳으로 드래그해 새 짝을 만듭니다.</translation>
    </message>
</context>
<context>
    <name>LogicText</name>
    <message>
        <source>Each time %1 is hit</source>
        <translation>%1에 맞을 때마다</translation>
    </message>
    <message>
        <source>When %1 is hit</source>
        <translation>%1에 맞으면</translation>
    </message>
    <message>
        <source>When %1 is cleared</source>
        <translation>%1을(를) 다 없애면</translation>
    </message>
    <message>
        <source>Every %L1 points</source>
        <translation>%L1점마다</translation>
    </message>
    <message>
        <source>At %L1 points</source>
        <translation>%L1점이 되면</translation>
    </message>
    <message>
        <source>Each time a life is lost</source>
        <translation>목숨을 잃을 때마다</translation>
    </message>
    <message>
        <source>When the first life is lost</source>
        <translation>첫 목숨을 잃으면</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>시작할 때</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1초마다</translation>
    </message>
    <message>
        <source>%1 s after the start</source>
        <translation>시작하고 %1초 뒤</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>%1이(가) 나타납니다</translation>
    </message>
    <message>
        <source>%1 vanishes</source>
        <translation>%1이(가) 사라집니다</translation>
    </message>
    <message>
        <source>%1 vanishes or appears</source>
        <translation>%1이(가) 사라지거나 나타납니다</translation>
    </message>
    <message>
        <source>%1 starts moving</source>
        <translation>%1이(가) 움직이기 시작합니다</translation>
    </message>
    <message>
        <source>%1 stops moving</source>
        <translation>%1이(가) 멈춥니다</translation>
    </message>
    <message>
        <source>%1 breaks</source>
        <translation>%1이(가) 부서집니다</translation>
    </message>
    <message>
        <source>a power-up falls (%1)</source>
        <translation>파워업(%1)이 떨어집니다</translation>
    </message>
    <message>
        <source>the game says “%1”</source>
        <translation>게임이 “%1”(이)라고 말합니다</translation>
    </message>
    <message>
        <source>the level is won</source>
        <translation>레벨에서 승리합니다</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>그룹 %1</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>cause, action</comment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>%1, %2 after %3 s.</source>
        <comment>cause, action, delay</comment>
        <translation>%1, %3초 뒤에 %2.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor and player for brick-breaker games.</source>
        <translation>벽돌 깨기 게임용 레벨 편집기 겸 플레이어입니다.</translation>
    </message>
    <message>
        <source>Start at this level, counted from 1.</source>
        <translation>이 레벨에서 시작합니다(1부터 셈).</translation>
    </message>
    <message>
        <source>Go to the game&apos;s menu, with no editor.</source>
        <translation>편집기 없이 게임 메뉴로 갑니다.</translation>
    </message>
    <message>
        <source>The settings could not be read. They were set aside as %1.</source>
        <translation>설정을 읽을 수 없어 %1(으)로 따로 보관했습니다.</translation>
    </message>
    <message>
        <source>A pack, an LBreakout set, a Tiled map, a replay or a tester&apos;s report.</source>
        <translation>팩, LBreakout 세트, Tiled 맵, 리플레이 또는 테스터 보고서.</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Brickwright manual</source>
        <translation>Brickwright 설명서(영어)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
</context>
<context>
    <name>Mapping</name>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>레이어와 같음</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Keep as a custom property</source>
        <translation>사용자 속성으로 유지</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Tiled 맵 가져오기</translation>
    </message>
    <message>
        <source>What does each name mean? A layer of markers gives its power-ups to the bricks under them.</source>
        <translation>각 이름은 무엇을 뜻하나요? 표식 레이어는 아래의 벽돌에 파워업을 넘겨줍니다.</translation>
    </message>
    <message>
        <source>Named objects</source>
        <translation>이름이 있는 오브젝트</translation>
    </message>
    <message>
        <source>As its class or layer</source>
        <translation>클래스나 레이어를 따름</translation>
    </message>
    <message>
        <source>Leave out unknown tiles</source>
        <translation>알 수 없는 타일 제외</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Import a text grid</source>
        <translation>텍스트 격자 가져오기</translation>
    </message>
    <message>
        <source>What does each value mean? Plain bricks get one colour for each value.</source>
        <translation>각 값은 무엇을 뜻합니까? 일반 벽돌은 값마다 다른 색을 받습니다.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message numerus="yes">
        <source>The ball cannot reach %Ln brick(s).</source>
        <translation>
            <numerusform>공이 닿을 수 없는 벽돌이 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is %L1 points, but the level cannot give more than %L2.</source>
        <translation>목표는 %L1점이지만 이 레벨에서는 %L2점을 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>The goal is %L1% of the bricks, but only %L2% can be reached.</source>
        <translation>목표는 벽돌의 %L1%이지만 %L2%에만 닿을 수 있습니다.</translation>
    </message>
    <message>
        <source>There is nothing to break, so the level is cleared as soon as it starts.</source>
        <translation>깰 것이 없어 시작하자마자 클리어됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>A player who misses a power-up (%1) cannot reach %Ln brick(s).</source>
        <translation>
            <numerusform>파워업(%1)을 놓치면 벽돌 %Ln개에 닿을 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something lies where the ball is served.</source>
        <translation>공이 놓이는 자리에 무언가가 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The paddle&apos;s lane is blocked by %Ln object(s).</source>
        <translation>
            <numerusform>오브젝트 %Ln개가 패들의 길을 막고 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) overlap.</source>
        <translation>
            <numerusform>오브젝트 %Ln개가 겹칩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) without a partner.</source>
        <translation>
            <numerusform>짝이 없는 포털이 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A gap of %L1 px looks open, but the ball is %L2 px wide.</source>
        <translation>%L1 px 틈이 열려 보이지만 공의 지름은 %L2 px입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln power-up(s) can never fall.</source>
        <translation>
            <numerusform>파워업 %Ln개는 떨어질 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Games cleared</source>
        <translation>클리어한 게임</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Clear rate</source>
        <translation>클리어율</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>시간 중앙값</translation>
    </message>
    <message>
        <source>On the last %1 bricks</source>
        <translation>마지막 벽돌 %1개</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>잃은 생명</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>평균 점수</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln object(s). They still overlap.</source>
        <translation>
            <numerusform>오브젝트 %Ln개는 자리가 없어 여전히 겹칩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only a ball that the paddle has missed can reach %Ln brick(s).</source>
        <translation>
            <numerusform>벽돌 %Ln개에는 패들이 놓친 공만 닿을 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Likely between (95%)</source>
        <translation>신뢰 구간(95%)</translation>
    </message>
    <message>
        <source>There is a drop chance, but the drop table is empty.</source>
        <translation>드롭 확률이 있지만 드롭 표가 비어 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The ball reaches %Ln brick(s) only if a mover, a crate or a growing brick makes way for it.</source>
        <translation>
            <numerusform>움직이는 오브젝트나 상자, 자라는 벽돌이 길을 터 주어야만 공이 벽돌 %Ln개에 닿습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its best game scored %L1 of %L2 points.</source>
        <translation>가장 잘한 게임에서 %L2점 중 %L1점을 얻었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Its best game left %Ln brick(s) standing.</source>
        <translation>
            <numerusform>가장 잘한 게임에서 벽돌 %Ln개가 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The expert bot could not clear the level.</source>
        <translation>고수 봇이 레벨을 클리어하지 못했습니다.</translation>
    </message>
    <message>
        <source>The expert bot could not clear the level within its time limit of %1.</source>
        <translation>고수 봇이 제한 시간 %1 안에 레벨을 클리어하지 못했습니다.</translation>
    </message>
    <message>
        <source>The level is too large or too long for a bot to try in a moment, so it is not known whether it can be won. A playtest will tell.</source>
        <translation>레벨이 너무 크거나 길어 봇이 바로 시도할 수 없으므로 클리어 가능 여부를 알 수 없습니다. 플레이테스트로 확인하세요.</translation>
    </message>
    <message>
        <source>The goal is %L1 points, but without combos and lucky drops the level gives only %L2.</source>
        <translation>목표는 %L1점이지만 콤보와 행운의 드롭 없이는 %L2점만 얻을 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>A gate points away from %Ln brick(s). Only a ball that grazes the gate could get past it.</source>
        <translation>
            <numerusform>게이트가 벽돌 %Ln개의 반대쪽을 향합니다. 게이트를 스치는 공만 지나갈 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln portal(s) lie on a brick or inside something solid.</source>
        <translation>
            <numerusform>포털 %Ln개가 벽돌 위나 단단한 물체 안에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are too thin to see.</source>
        <translation>
            <numerusform>오브젝트 %Ln개가 너무 얇아 보이지 않습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was recorded under version %1 of the rules, and plays differently under version %2. Its level and recorded result still stand.</source>
        <translation>이 게임은 규칙 버전 %1에서 기록되었으며 버전 %2에서는 다르게 진행됩니다. 레벨과 기록된 결과는 그대로 유효합니다.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) reach outside the field, standing, travelling or spinning.</source>
        <translation>
            <numerusform>오브젝트 %Ln개가 제자리에서, 또는 이동하거나 회전하면서 필드 밖으로 나갑니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>(level %1, object %2)</source>
        <translation>(레벨 %1, 오브젝트 %2)</translation>
    </message>
    <message>
        <source>(level %1)</source>
        <translation>(레벨 %1)</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>혹시 %1인가요?</translation>
    </message>
    <message>
        <source>No ball can touch its source.</source>
        <translation>어떤 공도 출발 그룹에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its source has no breakable brick and no pickup.</source>
        <translation>출발 그룹에 깰 수 있는 벽돌도 코인도 없습니다.</translation>
    </message>
    <message>
        <source>Some of its source is out of reach.</source>
        <translation>출발 그룹의 일부에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>The level cannot give that score.</source>
        <translation>이 레벨에서는 그 점수를 낼 수 없습니다.</translation>
    </message>
    <message>
        <source>No life can be lost here.</source>
        <translation>여기서는 목숨을 잃을 수 없습니다.</translation>
    </message>
    <message>
        <source>Its target is never there.</source>
        <translation>대상이 나타나는 일이 없습니다.</translation>
    </message>
    <message>
        <source>Its target never moves.</source>
        <translation>대상이 움직이는 일이 없습니다.</translation>
    </message>
    <message>
        <source>Its target has no bricks.</source>
        <translation>대상에 벽돌이 없습니다.</translation>
    </message>
    <message>
        <source>It has nothing to say or to drop.</source>
        <translation>말하거나 떨어뜨릴 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 never appears, since no trigger that can fire brings it.</source>
        <translation>발동할 수 있는 트리거 중 %1을(를) 불러오는 것이 없어 나타나지 않습니다.</translation>
    </message>
    <message>
        <source>%1 opens %2, but cannot be reached until %2 is open.</source>
        <translation>%1이(가) %2을(를) 열지만, %2이(가) 열리기 전에는 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>This trigger can never fire: %1 %2</source>
        <translation>이 트리거는 발동할 수 없습니다: %1 %2</translation>
    </message>
    <message>
        <source>This trigger changes nothing: %1 %2</source>
        <translation>이 트리거는 아무것도 바꾸지 않습니다: %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>This trigger can put %Ln brick(s) out of reach for good: %1</source>
        <translation>
            <numerusform>이 트리거 때문에 벽돌 %Ln개에 영영 닿지 못할 수 있습니다: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its target has no path or spin.</source>
        <translation>대상에 경로나 회전이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is there from the start, so it has no need to appear.</source>
        <translation>%1은(는) 처음부터 있으므로 나타날 필요가 없습니다.</translation>
    </message>
    <message>
        <source>%1 moves from the start, and does not wait for its trigger.</source>
        <translation>%1은(는) 트리거를 기다리지 않고 처음부터 움직입니다.</translation>
    </message>
    <message>
        <source>A trigger wins the level as soon as it starts.</source>
        <translation>레벨이 시작하자마자 트리거로 승리합니다.</translation>
    </message>
    <message>
        <source>%1 of 10</source>
        <translation>10 중 %1</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Drag over objects to give them the palette&apos;s colour. The right button resets it.</source>
        <translation>오브젝트 위로 드래그해 팔레트의 색을 입힙니다. 오른쪽 버튼은 되돌리기.</translation>
    </message>
    <message>
        <source>Drag over bricks to give them the palette&apos;s power-up. The right button takes it away.</source>
        <translation>벽돌 위로 드래그해 팔레트의 파워업을 넣습니다. 오른쪽 버튼은 빼기.</translation>
    </message>
    <message>
        <source>Paint colour</source>
        <translation>색 칠하기</translation>
    </message>
    <message>
        <source>Paint power-ups</source>
        <translation>파워업 칠하기</translation>
    </message>
    <message>
        <source>Choose a power-up in the palette first.</source>
        <translation>먼저 팔레트에서 파워업을 고르세요.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click to add a waypoint, and drag to move one. Shift+click makes it wait, and right-click removes it. Esc is done.</source>
        <translation>클릭해 경유점을 추가하고 끌어서 옮깁니다. Shift+클릭은 대기, 오른쪽 클릭은 삭제, Esc는 완료입니다.</translation>
    </message>
    <message>
        <source>Click the object or the group that should travel.</source>
        <translation>움직일 오브젝트나 그룹을 클릭하세요.</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>경로 편집</translation>
    </message>
    <message>
        <source>Movement path</source>
        <translation>이동 경로</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>A pattern makes from 1 to %L1 objects.</source>
        <translation>패턴은 오브젝트를 1개에서 %L1개까지 만듭니다.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>호</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
</context>
<context>
    <name>PickTool</name>
    <message>
        <source>Click an object to draw more like it.</source>
        <translation>오브젝트를 클릭하면 같은 것을 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>스포이트</translation>
    </message>
</context>
<context>
    <name>PictureDialogs</name>
    <message>
        <source>Leave out the background</source>
        <translation>배경 빼기</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>그림 선택</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>픽셀 아트</translation>
    </message>
    <message>
        <source>Each of its %1 × %2 pixels becomes a brick.</source>
        <translation>%1 × %2 픽셀이 각각 벽돌이 됩니다.</translation>
    </message>
    <message>
        <source>Square bricks</source>
        <translation>정사각형 벽돌</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>모자이크</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색상 수</translation>
    </message>
    <message>
        <source>The picture has no opaque part to trace.</source>
        <translation>그림에 윤곽을 딸 불투명한 부분이 없습니다.</translation>
    </message>
    <message>
        <source>Trace outline</source>
        <translation>윤곽 따기</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Simplify by (px)</source>
        <translation>단순화(px)</translation>
    </message>
</context>
<context>
    <name>Pieces</name>
    <message>
        <source>Wave %1</source>
        <translation>웨이브 %1</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>스위치</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>웨이브 추가</translation>
    </message>
    <message>
        <source>Paint the bricks of the new wave. They may cover those of earlier waves.</source>
        <translation>새 웨이브의 벽돌을 그리세요. 앞 웨이브의 벽돌과 겹쳐도 됩니다.</translation>
    </message>
</context>
<context>
    <name>PointsTool</name>
    <message>
        <source>Click a polygon to edit its corners.</source>
        <translation>꼭짓점을 편집할 다각형을 클릭하세요.</translation>
    </message>
    <message>
        <source>Drag a corner to move it, drag an edge to add one, right-click one to remove it.</source>
        <translation>꼭짓점 드래그는 이동, 변 드래그는 추가, 오른쪽 클릭은 제거.</translation>
    </message>
    <message>
        <source>Edit corners</source>
        <translation>꼭짓점 편집</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Click the polygon&apos;s corners. It takes the kind that the palette shows.</source>
        <translation>다각형의 꼭짓점을 클릭하세요. 종류는 팔레트를 따릅니다.</translation>
    </message>
    <message>
        <source>Click the first corner or double-click to close it. Backspace takes a corner back.</source>
        <translation>첫 꼭짓점을 클릭하거나 더블 클릭하면 닫힙니다. Backspace는 꼭짓점 취소.</translation>
    </message>
    <message>
        <source>Draw polygon</source>
        <translation>다각형 그리기</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>다각형</translation>
    </message>
</context>
<context>
    <name>PowerUpFamily</name>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Level and lives</source>
        <translation>레벨과 목숨</translation>
    </message>
    <message>
        <source>Other power-ups</source>
        <translation>기타 파워업</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>꼭짓점</translation>
    </message>
</context>
<context>
    <name>PrefabSync</name>
    <message numerus="yes">
        <source>%Ln instance(s) no longer matched their prefab, and became plain groups. Undo links them again.</source>
        <translation>
            <numerusform>인스턴스 %Ln개가 프리팹과 달라져 일반 그룹이 되었습니다. 실행 취소로 다시 연결할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) on other instances went with the group. Undo brings them back.</source>
        <translation>
            <numerusform>다른 인스턴스의 트리거 %Ln개가 그룹과 함께 삭제되었습니다. 실행 취소로 되돌릴 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The palette has the prefab %1 now.</source>
        <translation>팔레트에 프리팹 %1이(가) 추가되었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Changed the prefab %1, and its %Ln instance(s).</source>
        <translation>
            <numerusform>프리팹 %1과(와) 인스턴스 %Ln개를 바꿨습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prefabs</name>
    <message>
        <source>A prefab cannot hold another. Leave this one first.</source>
        <translation>프리팹 안에 다른 프리팹을 넣을 수 없습니다. 먼저 이 프리팹에서 나가세요.</translation>
    </message>
    <message>
        <source>Make a prefab</source>
        <translation>프리팹 만들기</translation>
    </message>
    <message>
        <source>%1 is in the palette now. Click it there to place another.</source>
        <translation>%1이(가) 팔레트에 추가되었습니다. 거기서 클릭하면 하나 더 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Select an instance of a prefab, or a pattern, first.</source>
        <translation>먼저 프리팹의 인스턴스나 패턴을 선택하세요.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Another prefab is named %1.</source>
        <translation>이름이 %1인 프리팹이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Rename the prefab</source>
        <translation>프리팹 이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete the prefab</source>
        <translation>프리팹 삭제</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln instance(s) stayed, as plain groups.</source>
        <translation>
            <numerusform>인스턴스 %Ln개는 일반 그룹으로 남았습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbeTool</name>
    <message>
        <source>Drag to place the ball, and drag its arrow to aim. The line ignores the paddle. F6 plays from there.</source>
        <translation>드래그해서 공을 놓고 화살표로 조준합니다. 경로는 패들을 무시합니다. F6은 여기서 플레이.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>경로 탐침</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>The saved scores could not be read. They were set aside as %1.</source>
        <translation>저장된 점수를 읽을 수 없어 %1(으)로 따로 보관했습니다.</translation>
    </message>
    <message>
        <source>The saved scores are from a newer Brickwright. They are left as they are, and new ones are not saved.</source>
        <translation>저장된 점수는 더 새로운 Brickwright에서 만든 것입니다. 그대로 두며 새 점수는 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>The saved scores cannot be read just now, so new ones are not saved yet. %1</source>
        <translation>지금은 저장된 점수를 읽을 수 없어 새 점수를 아직 저장하지 않습니다. %1</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>This is not a tester&apos;s report, or it has lost its attempts.</source>
        <translation>테스터 보고서가 아니거나 시도 기록이 사라졌습니다.</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>시도 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) gave another result when played again, and were left out.</source>
        <translation>
            <numerusform>시도 %Ln개는 다시 실행했을 때 결과가 달라 제외했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds more than %L1 hours of play, which is our limit.</source>
        <translation>한도인 %L1시간보다 긴 플레이가 들어 있습니다.</translation>
    </message>
</context>
<context>
    <name>ReshapeTool</name>
    <message>
        <source>Click a curve, a text, an array or a ring.</source>
        <translation>곡선, 글자, 배열 또는 고리를 클릭하세요.</translation>
    </message>
    <message>
        <source>Drag a point to move it, drag the curve to add one, right-click one to remove it. Esc is done.</source>
        <translation>점을 드래그해 옮기고, 곡선을 드래그해 추가하고, 오른쪽 클릭으로 지웁니다. Esc로 마칩니다.</translation>
    </message>
    <message>
        <source>Drag the handles: round ones set how many, and square ones where. The inspector has the numbers.</source>
        <translation>둥근 핸들은 개수를, 네모 핸들은 위치를 정합니다. 숫자는 인스펙터에 있습니다.</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>모양 바꾸기</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Reshape a pattern</source>
        <translation>패턴 모양 바꾸기</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>All</source>
        <translation>완주</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>Type your name, then Enter</source>
        <translation>이름을 입력하고 Enter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>내구도 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>no power-up</source>
        <translation>파워업 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked or hidden object(s) were not selected.</source>
        <translation>
            <numerusform>잠기거나 숨겨진 오브젝트 %Ln개는 선택되지 않았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change all that were found</source>
        <translation>찾은 것 모두 바꾸기</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln object(s).</source>
        <translation>
            <numerusform>오브젝트 %Ln개를 바꿨습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 sorts, each by kind, type, colour, hits and power-up</source>
        <translation>%L1가지(종류, 유형, 색상, 내구도, 파워업 기준)</translation>
    </message>
    <message numerus="yes">
        <source>Selected %Ln object(s): %1</source>
        <translation>
            <numerusform>오브젝트 %Ln개 선택: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchWords</name>
    <message>
        <source>replay recording</source>
        <translation>리플레이 녹화 replay</translation>
    </message>
    <message>
        <source>replay import Tiled LBreakout CSV grid</source>
        <translation>리플레이 replay 가져오기 Tiled LBreakout CSV 격자</translation>
    </message>
    <message>
        <source>difficulty heat map clear rate balance</source>
        <translation>난이도 히트맵 클리어율 밸런스 difficulty heat map</translation>
    </message>
    <message>
        <source>trace shot bounce</source>
        <translation>궤적 발사 반사 probe</translation>
    </message>
    <message>
        <source>mover waypoint travel</source>
        <translation>이동 경유점 mover</translation>
    </message>
    <message>
        <source>logic script key door switch</source>
        <translation>로직 스크립트 열쇠 문 스위치 trigger</translation>
    </message>
    <message>
        <source>rail spline run of bricks</source>
        <translation>레일 스플라인 벽돌 줄 rail curve</translation>
    </message>
    <message>
        <source>word letters</source>
        <translation>낱말 문자 텍스트</translation>
    </message>
    <message>
        <source>search replace</source>
        <translation>검색 치환 find</translation>
    </message>
    <message>
        <source>template instance reuse</source>
        <translation>템플릿 인스턴스 재사용 prefab</translation>
    </message>
    <message>
        <source>overlap push apart</source>
        <translation>겹침 밀어내기 separate</translation>
    </message>
    <message>
        <source>pixel art photo image</source>
        <translation>모자이크 그림 이미지 pixel art</translation>
    </message>
    <message>
        <source>mirror</source>
        <translation>대칭 거울 mirror</translation>
    </message>
    <message>
        <source>rotate</source>
        <translation>돌리기 rotate</translation>
    </message>
    <message>
        <source>rules lives in every level</source>
        <translation>규칙 목숨 모든 레벨</translation>
    </message>
    <message>
        <source>theme light</source>
        <translation>테마 밝게</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Group in %1</source>
        <translation>%1의 그룹</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>설명서: %1</translation>
    </message>
    <message>
        <source>difficulty curve chart campaign fit order spike</source>
        <translation>난이도 곡선 차트 캠페인 맞춤 순서 급상승</translation>
    </message>
    <message>
        <source>notes feedback attempts players people</source>
        <translation>메모 피드백 시도 플레이어 사람</translation>
    </message>
    <message>
        <source>html browser share publish itch</source>
        <translation>html 브라우저 공유 게시 itch</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Shift keeps to one axis. Ctrl stops snapping. Esc cancels.</source>
        <translation>Shift는 한 축으로만, Ctrl은 맞춤 해제, Esc는 취소.</translation>
    </message>
    <message>
        <source>Shift keeps the proportions. Ctrl stops snapping. Esc cancels.</source>
        <translation>Shift는 비율 유지, Ctrl은 맞춤 해제, Esc는 취소.</translation>
    </message>
    <message>
        <source>It turns in 15° steps, and freely with Ctrl. Esc cancels.</source>
        <translation>15°씩 회전하며 Ctrl을 누르면 자유 회전, Esc는 취소.</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds. Alt+click reaches what lies below. Space+drag pans.</source>
        <translation>클릭이나 드래그로 선택합니다. Shift는 추가, Alt+클릭은 아래 것, Space+드래그는 화면 이동.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Double-click the group, or press Enter, to work inside it.</source>
        <translation>그룹을 더블클릭하거나 Enter를 누르면 그 안에서 작업합니다.</translation>
    </message>
    <message>
        <source>Double-click the instance, or press Enter, to edit its prefab.</source>
        <translation>인스턴스를 더블클릭하거나 Enter를 눌러 프리팹을 편집합니다.</translation>
    </message>
    <message>
        <source>Double-click it, or press Enter, to reshape it.</source>
        <translation>더블클릭하거나 Enter를 눌러 모양을 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>Sparks</name>
    <message>
        <source>Nudge</source>
        <translation>살짝 밀기</translation>
    </message>
    <message>
        <source>Back to the paddle</source>
        <translation>패들로 복귀</translation>
    </message>
    <message>
        <source>Last life!</source>
        <translation>마지막 생명!</translation>
    </message>
    <message>
        <source>%1 lives left</source>
        <translation>생명 %1개 남음</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Select something first, and it becomes the stamp.</source>
        <translation>먼저 무언가를 선택하면 스탬프가 됩니다.</translation>
    </message>
    <message>
        <source>Click or drag to stamp. X and Y flip the stamp, and Z turns it.</source>
        <translation>클릭이나 드래그로 찍습니다. X와 Y는 뒤집기, Z는 회전.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>스탬프</translation>
    </message>
    <message>
        <source>Click in the gap that the door should close. Then drag its key or switch to its place.</source>
        <translation>문으로 막을 틈을 클릭하세요. 그런 다음 열쇠나 스위치를 끌어 놓으세요.</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>문 추가</translation>
    </message>
</context>
<context>
    <name>TextGrid</name>
    <message>
        <source>A grid has at most %L1 rows, and as many columns.</source>
        <translation>격자의 행과 열은 각각 최대 %L1개입니다.</translation>
    </message>
    <message>
        <source>A level holds at most %L1 objects.</source>
        <translation>레벨에는 오브젝트를 최대 %L1개 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The rows of a grid must be equally long. Row %L1 has %L2 cells, but the first has %L3.</source>
        <translation>격자의 행은 길이가 같아야 합니다. %L1행은 %L2칸인데 첫 행은 %L3칸입니다.</translation>
    </message>
    <message>
        <source>A grid of %L1 × %L2 cells</source>
        <translation>%L1 × %L2칸의 격자</translation>
    </message>
    <message>
        <source>Value %1: %2 × %3</source>
        <translation>값 %1: %2 × %3</translation>
    </message>
    <message>
        <source>Row %L1 has %2, but a cell must be a number or a single character.</source>
        <translation>%L1행에 %2이(가) 있지만 칸은 숫자나 낱글자여야 합니다.</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Type the words. Enter keeps them, and Esc cancels.</source>
        <translation>글자를 입력하세요. Enter는 확정, Esc는 취소입니다.</translation>
    </message>
    <message>
        <source>Drag the handle to size the bricks, or click the words to change them.</source>
        <translation>핸들을 드래그해 벽돌 크기를 바꾸거나 글자를 클릭해 고칩니다.</translation>
    </message>
    <message>
        <source>Click where the words should begin.</source>
        <translation>글자가 시작될 곳을 클릭하세요.</translation>
    </message>
    <message>
        <source>Type a text</source>
        <translation>글자 입력</translation>
    </message>
    <message>
        <source>Text in bricks</source>
        <translation>벽돌 글자</translation>
    </message>
</context>
<context>
    <name>Tiled</name>
    <message>
        <source>The JSON is broken or cut short (%1).</source>
        <translation>JSON이 손상되었거나 잘렸습니다(%1).</translation>
    </message>
    <message>
        <source>The XML is broken or cut short (%1).</source>
        <translation>XML이 손상되었거나 잘렸습니다(%1).</translation>
    </message>
    <message>
        <source>Expected a Tiled &lt;%1&gt; but found &lt;%2&gt;.</source>
        <translation>Tiled의 &lt;%1&gt;이(가) 와야 하는데 &lt;%2&gt;이(가) 있습니다.</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a number within the limit of coordinates.</source>
        <translation>%1 값 %2은(는) 좌표 한도 안의 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is not a tile number.</source>
        <translation>%1은(는) 타일 번호가 아닙니다.</translation>
    </message>
    <message>
        <source>A custom property is nested deeper than the limit of %1.</source>
        <translation>사용자 속성의 중첩이 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>These objects were left out, since they have no area or cross themselves: %1</source>
        <translation>면적이 없거나 스스로 교차해서 제외한 오브젝트: %1</translation>
    </message>
    <message>
        <source>Groups are nested deeper than the limit of %1.</source>
        <translation>그룹의 중첩이 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>With each tile&apos;s properties, the level would be larger than the limit of %1 MB.</source>
        <translation>타일마다 속성을 넣으면 레벨이 한도인 %1 MB를 넘습니다.</translation>
    </message>
    <message>
        <source>There are more than the limit of %L1 objects in a level.</source>
        <translation>한 레벨의 오브젝트가 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>An object is past the limit of coordinates, ±%L1.</source>
        <translation>좌표 한도 ±%L1을(를) 벗어난 오브젝트가 있습니다.</translation>
    </message>
    <message>
        <source>Objects that are hidden in Tiled were imported like the others.</source>
        <translation>Tiled에서 숨긴 오브젝트도 똑같이 가져왔습니다.</translation>
    </message>
    <message>
        <source>Points and texts were left out, since a ball cannot hit them.</source>
        <translation>점과 텍스트는 공이 맞힐 수 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>Ellipses became polygons of 32 points.</source>
        <translation>타원은 꼭짓점 32개의 다각형이 되었습니다.</translation>
    </message>
    <message>
        <source>The object&apos;s points are broken, or more than the limit of %L1.</source>
        <translation>오브젝트의 점이 손상되었거나 한도인 %L1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Polylines became chains of capsules, %1 px thick.</source>
        <translation>폴리라인은 두께 %1 px의 캡슐 사슬이 되었습니다.</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is %1. Only orthogonal maps can be imported.</source>
        <translation>맵의 방향이 %1입니다. 직교 맵만 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>The map has no tile size.</source>
        <translation>맵에 타일 크기가 없습니다.</translation>
    </message>
    <message>
        <source>The hidden layer %1 was imported.</source>
        <translation>숨긴 레이어 %1을(를) 가져왔습니다.</translation>
    </message>
    <message>
        <source>%1 was kept as a custom property: %2</source>
        <translation>%1은(는) 사용자 속성으로 남겼습니다: %2</translation>
    </message>
    <message>
        <source>Power-ups without a name that we know became surprises.</source>
        <translation>이름을 알 수 없는 파워업은 깜짝 선물이 되었습니다.</translation>
    </message>
    <message>
        <source>The map is larger than the limit of %L1 pixels.</source>
        <translation>맵이 한도인 %L1픽셀을 넘습니다.</translation>
    </message>
    <message>
        <source>The field was enlarged to %L1 × %L2 to make room for the paddle.</source>
        <translation>패들 자리를 만들려고 필드를 %L1 × %L2(으)로 키웠습니다.</translation>
    </message>
    <message>
        <source>The compression %1 is not known.</source>
        <translation>알 수 없는 압축 방식 %1입니다.</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>알 수 없는 인코딩 %1입니다.</translation>
    </message>
    <message>
        <source>%1 was not found, so what it describes has default sizes and colours.</source>
        <translation>%1을(를) 찾지 못해 그 내용에는 기본 크기와 색을 썼습니다.</translation>
    </message>
    <message>
        <source>The picture %1 could not be read, so its tiles have default colours.</source>
        <translation>그림 %1을(를) 읽지 못해 그 타일에는 기본 색을 썼습니다.</translation>
    </message>
    <message>
        <source>The map&apos;s layers are past the limit of %L1 cells.</source>
        <translation>맵의 레이어가 한도인 %L1칸을 넘습니다.</translation>
    </message>
    <message>
        <source>The layer should have %L1 cells but has %L2.</source>
        <translation>레이어는 %L1칸이어야 하는데 %L2칸입니다.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>The classes&apos; default properties were left out. %1</source>
        <translation>클래스의 기본 속성을 제외했습니다. %1</translation>
    </message>
    <message>
        <source>Tiles with several collision shapes became boxes, except walls and hazards.</source>
        <translation>벽과 함정을 제외하고, 충돌 도형이 여러 개인 타일은 사각형이 되었습니다.</translation>
    </message>
    <message>
        <source>There are %L1 more like these.</source>
        <translation>이와 같은 항목이 %L1개 더 있습니다.</translation>
    </message>
    <message>
        <source>Layer %1: %2</source>
        <translation>레이어 %1: %2</translation>
    </message>
    <message>
        <source>Class %1: %2</source>
        <translation>클래스 %1: %2</translation>
    </message>
    <message>
        <source>Objects named %1: %2</source>
        <translation>이름이 %1인 오브젝트: %2</translation>
    </message>
    <message>
        <source>Property %1: read as %2</source>
        <translation>속성 %1: %2(으)로 읽음</translation>
    </message>
    <message>
        <source>A tile has more than the limit of %1 collision shapes.</source>
        <translation>타일의 충돌 도형이 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>A picture inside a tileset could not be read, so its tiles have default colours.</source>
        <translation>타일셋 안의 그림을 읽을 수 없어 해당 타일에 기본 색을 사용합니다.</translation>
    </message>
    <message>
        <source>The property %1 is damaged: %2</source>
        <translation>속성 %1이(가) 손상되었습니다: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trigger(s) were left out, since their groups are no longer in the map.</source>
        <translation>
            <numerusform>그룹이 맵에 더 이상 없어 트리거 %Ln개가 빠졌습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The asset %1 was left out. %2</source>
        <translation>에셋 %1을(를) 제외했습니다. %2</translation>
    </message>
    <message>
        <source>The picture %1 was left out, since it is too large, or the pack is full.</source>
        <translation>그림 %1은(는) 너무 크거나 팩이 가득 차서 제외했습니다.</translation>
    </message>
    <message>
        <source>An image layer was left out. %1</source>
        <translation>이미지 레이어를 제외했습니다. %1</translation>
    </message>
</context>
<context>
    <name>TriggerTool</name>
    <message>
        <source>Now the target: a door, a wave or a body. An empty place drops a power-up, says something or wins.</source>
        <translation>이제 대상입니다: 문, 웨이브, 몸통. 빈 곳을 고르면 파워업을 떨어뜨리거나, 말하거나, 승리합니다.</translation>
    </message>
    <message>
        <source>Drag from a key or a switch to what it should change. What is selected counts as one.</source>
        <translation>열쇠나 스위치에서 바꿀 대상으로 끄세요. 선택한 것은 하나로 칩니다.</translation>
    </message>
    <message>
        <source>When the source is cleared:</source>
        <translation>출발 그룹을 다 없애면:</translation>
    </message>
    <message>
        <source>When the source is hit:</source>
        <translation>출발 그룹에 맞으면:</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>트리거</translation>
    </message>
</context>
<context>
    <name>Triggers</name>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>스위치</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>잘했어요!</translation>
    </message>
    <message>
        <source>Add a trigger</source>
        <translation>트리거 추가</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>행운을 빌어요!</translation>
    </message>
    <message>
        <source>Delete the trigger</source>
        <translation>트리거 삭제</translation>
    </message>
    <message>
        <source>Change the trigger</source>
        <translation>트리거 변경</translation>
    </message>
    <message>
        <source>That needs a group. Select some objects, and choose Arrange &gt; Group.</source>
        <translation>그룹이 필요합니다. 오브젝트를 선택하고 배치 메뉴에서 그룹으로 묶으세요.</translation>
    </message>
    <message>
        <source>Weak spot</source>
        <translation>약점</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>몸통</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Click the next corner. Double-click, right-click or Esc ends the chain.</source>
        <translation>다음 꺾이는 점을 클릭하세요. 더블 클릭, 오른쪽 클릭, Esc로 끝냅니다.</translation>
    </message>
    <message>
        <source>Drag a wall, or click to start a chain. Shift keeps to 15° steps. Ctrl leaves the grid.</source>
        <translation>드래그해서 벽을 그리거나 클릭해서 이어 그립니다. Shift는 15° 단위, Ctrl은 격자 무시.</translation>
    </message>
    <message>
        <source>Draw wall</source>
        <translation>벽 그리기</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Nothing was sent: give the file to the designer.</source>
        <translation>전송된 것은 없습니다. 파일을 디자이너에게 전달하세요.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>보고서 저장…</translation>
    </message>
    <message>
        <source>Sign your report, if you like</source>
        <translation>원하면 이름을 적어 주세요</translation>
    </message>
    <message>
        <source>Drag to steer, and lift your finger to launch</source>
        <translation>끌어서 조종하고 손가락을 떼어 발사</translation>
    </message>
    <message>
        <source>Hold your finger down to shoot</source>
        <translation>손가락을 대고 있으면 사격</translation>
    </message>
    <message>
        <source>Finish the level, or pause to move on</source>
        <translation>레벨을 끝내거나 일시 정지해서 넘어가세요</translation>
    </message>
    <message>
        <source>No progress? Pause to restart or skip the level.</source>
        <translation>진전이 없나요? 일시 정지해서 다시 시작하거나 건너뛰세요.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>스페이스</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>제작: %1</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>최고 점수: %1</translation>
    </message>
    <message>
        <source>Continue at level %1</source>
        <translation>레벨 %1부터 계속</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>효과음</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>&amp;Restart the level</source>
        <translation>레벨 다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>Move &amp;on</source>
        <translation>다음으로 넘어가기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Skip the level</source>
        <translation>레벨 건너뛰기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Note, rating and report</source>
        <translation>메모, 평점, 보고서(&amp;N)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Tell the designer</source>
        <translation>디자이너에게 알리기</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. A report is one file with all your attempts at this pack, which you can give to the designer.</source>
        <translation>어디에도 전송되지 않습니다. 보고서는 이 팩에서의 모든 시도를 담은 파일 하나이며, 디자이너에게 전달할 수 있습니다.</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>메모 붙이기</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>평가 안 함</translation>
    </message>
    <message>
        <source>How much do you like this level?</source>
        <translation>이 레벨이 얼마나 마음에 드나요?</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>레벨 클리어</translation>
    </message>
    <message>
        <source>Level passed</source>
        <translation>레벨 통과</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>기준 시간</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>시간 보너스</translation>
    </message>
    <message>
        <source>Lives bonus</source>
        <translation>생명 보너스</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간 종료</translation>
    </message>
    <message>
        <source>That cost a life.</source>
        <translation>생명을 하나 잃었습니다.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Pack complete</source>
        <translation>팩 완료</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>팩의 끝</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>플레이해 주셔서 감사합니다.</translation>
    </message>
    <message>
        <source>Made with Brickwright</source>
        <translation>Brickwright로 제작</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) could no longer be read.</source>
        <translation>
            <numerusform>시도 %Ln개는 더 이상 읽을 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This browser&apos;s storage is blocked or full, so your progress and notes last only until you close the page.</source>
        <translation>이 브라우저의 저장소가 차단되었거나 가득 차서, 진행 상황과 메모는 페이지를 닫을 때까지만 유지됩니다.</translation>
    </message>
    <message>
        <source>This run is not saved, since another game is.</source>
        <translation>다른 게임이 저장되어 있어 이번 게임은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Save this game instead, and go on</source>
        <translation>이 게임을 대신 저장하고 계속</translation>
    </message>
    <message>
        <source>Levels by %1</source>
        <translation>레벨 제작: %1</translation>
    </message>
    <message>
        <source>&amp;Skip it and finish the pack</source>
        <translation>건너뛰고 팩 끝내기(&amp;S)</translation>
    </message>
    <message>
        <source>Look for “%1” among your downloads. If it is not there, this site allows none.</source>
        <translation>다운로드 폴더에서 “%1” 파일을 찾으세요. 없다면 이 사이트가 다운로드를 허용하지 않는 것입니다.</translation>
    </message>
    <message>
        <source>Start from level 1</source>
        <translation>레벨 1부터 시작</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>This copy of Brickwright cannot export web pages, because it was built without clang&apos;s tools for WebAssembly.</source>
        <translation>이 Brickwright는 clang의 WebAssembly 도구 없이 빌드되어 웹 페이지를 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The game cannot run. It needs a current browser with JavaScript; if you have that, reload the page.</source>
        <translation>게임을 실행할 수 없습니다. JavaScript를 지원하는 최신 브라우저가 필요합니다. 이미 그렇다면 페이지를 새로 고치세요.</translation>
    </message>
</context>
<context>
    <name>bw::AnalysisService</name>
    <message>
        <source>This level could not be checked. %1</source>
        <translation>이 레벨을 검사할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>This level could not be played. %1</source>
        <translation>이 레벨을 플레이할 수 없습니다. %1</translation>
    </message>
</context>
<context>
    <name>bw::ArtMenu</name>
    <message>
        <source>The level&apos;s &amp;music</source>
        <translation>레벨의 음악(&amp;M)</translation>
    </message>
    <message>
        <source>Only &amp;add it to the pack</source>
        <translation>팩에 추가만 하기(&amp;A)</translation>
    </message>
    <message>
        <source>The &amp;look of this object</source>
        <translation>이 오브젝트의 겉모습(&amp;L)</translation>
    </message>
    <message>
        <source>The &amp;look of the %L1 selected objects</source>
        <translation>선택한 오브젝트 %L1개의 겉모습(&amp;L)</translation>
    </message>
    <message>
        <source>Its look and its &amp;outline</source>
        <translation>겉모습과 윤곽(&amp;O)</translation>
    </message>
    <message>
        <source>Their look and their &amp;outline</source>
        <translation>겉모습과 윤곽(&amp;O)</translation>
    </message>
    <message>
        <source>A &amp;decoration</source>
        <translation>장식(&amp;D)</translation>
    </message>
    <message>
        <source>The back&amp;ground</source>
        <translation>배경(&amp;G)</translation>
    </message>
    <message>
        <source>A &amp;brick in its outline</source>
        <translation>그림 윤곽대로 벽돌 만들기(&amp;B)</translation>
    </message>
    <message>
        <source>A &amp;wall in its outline</source>
        <translation>그림 윤곽대로 벽 만들기(&amp;W)</translation>
    </message>
    <message>
        <source>Th&amp;e ball</source>
        <translation>공(&amp;E)</translation>
    </message>
    <message>
        <source>The &amp;paddle</source>
        <translation>패들(&amp;P)</translation>
    </message>
    <message>
        <source>The pack&apos;s &amp;cover</source>
        <translation>팩의 표지(&amp;C)</translation>
    </message>
    <message>
        <source>What is &quot;%1&quot; for?</source>
        <translation>&quot;%1&quot;을(를) 어디에 쓸까요?</translation>
    </message>
</context>
<context>
    <name>bw::AssetsPanel</name>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>에셋</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Use as…</source>
        <translation>용도…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>바꾸기…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Rename the asset</source>
        <translation>에셋 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>쓰이지 않음</translation>
    </message>
    <message>
        <source>Drop a picture or music on the canvas, or add it here. It is kept inside the pack.</source>
        <translation>그림이나 음악을 캔버스에 끌어다 놓거나 여기서 추가하세요. 팩 안에 저장됩니다.</translation>
    </message>
    <message>
        <source>%1 in all. Open a row to see where it is used.</source>
        <translation>모두 %1입니다. 항목을 펼치면 어디에 쓰이는지 보입니다.</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>프리팹 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>오브젝트 %Ln개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::BalanceChart</name>
    <message>
        <source>Chart of the pack&apos;s difficulty</source>
        <translation>팩의 난이도 차트</translation>
    </message>
    <message>
        <source>Left and right choose a level. Up and down move its target.</source>
        <translation>왼쪽과 오른쪽 키로 레벨을 고르고, 위아래 키로 목표를 옮깁니다.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Before the last edit</source>
        <translation>마지막 편집 전</translation>
    </message>
    <message>
        <source>Target: drag it</source>
        <translation>목표: 끌어서 조절</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>클리어 불가</translation>
    </message>
    <message>
        <source>spike</source>
        <translation>급상승</translation>
    </message>
    <message>
        <source>dip</source>
        <translation>급하락</translation>
    </message>
    <message>
        <source>dull tail</source>
        <translation>지루한 끝</translation>
    </message>
    <message>
        <source>Cleared by the bot</source>
        <translation>봇의 클리어</translation>
    </message>
    <message>
        <source>Runs that get here</source>
        <translation>여기까지 도달</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>여기서 끝남</translation>
    </message>
    <message>
        <source>Cleared by testers</source>
        <translation>테스터의 클리어</translation>
    </message>
</context>
<context>
    <name>bw::BalanceModel</name>
    <message>
        <source>The level&apos;s place in the pack</source>
        <translation>팩에서 레벨의 위치</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>From 0 to 10: the skill that a bot needs to clear the level half the time</source>
        <translation>0~10: 봇이 두 번에 한 번 클리어하는 데 필요한 실력</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>The bot&apos;s median time for a clear</source>
        <translation>봇의 클리어 시간 중앙값</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>How often the bot cleared the level, starting with the level&apos;s own lives</source>
        <translation>레벨의 기본 목숨으로 시작해 봇이 클리어한 비율</translation>
    </message>
    <message>
        <source>Last bricks</source>
        <translation>마지막 벽돌</translation>
    </message>
    <message>
        <source>The bot&apos;s median time on the last %1 bricks</source>
        <translation>봇이 마지막 벽돌 %1개에 쓴 시간의 중앙값</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>도달</translation>
    </message>
    <message>
        <source>How many of the bot&apos;s runs through the pack got this far without a game over</source>
        <translation>봇이 게임 오버 없이 여기까지 도달한 비율</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>The testers&apos; median time for a clear</source>
        <translation>테스터의 클리어 시간 중앙값</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>How many attempts ended with a skip, or with leaving the game</source>
        <translation>건너뛰거나 게임을 나가며 끝난 시도 수</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>평점</translation>
    </message>
    <message>
        <source>The mean of the testers&apos; ratings, from 1 to 5</source>
        <translation>테스터 평점의 평균(1~5)</translation>
    </message>
    <message>
        <source>The difficulty that the curve asks for</source>
        <translation>곡선이 요구하는 난이도</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>제안</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>They brought %L1 lives on average.</source>
        <translation>평균 %L1개의 목숨을 가지고 왔습니다.</translation>
    </message>
    <message>
        <source>%1 before the last edit, and %2 now</source>
        <translation>마지막 편집 전 %1, 현재 %2</translation>
    </message>
    <message>
        <source>Out of date: the level has been edited since.</source>
        <translation>이전 결과: 그 뒤로 레벨이 수정되었습니다.</translation>
    </message>
    <message>
        <source>Stays where it is</source>
        <translation>그대로 둠</translation>
    </message>
    <message>
        <source>Becomes level %1</source>
        <translation>레벨 %1(으)로 이동</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>변경 없음</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>이길 수 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>메모 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Testers&apos; attempts on the level as it is now, and on older drafts</source>
        <translation>현재 레벨과 이전 초안에서의 테스터 시도 수</translation>
    </message>
    <message>
        <source>How many of the testers&apos; finished attempts cleared the level or moved on</source>
        <translation>끝난 테스터 시도 중 클리어했거나 넘어간 비율</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>of difficulty</comment>
        <translation>목표</translation>
    </message>
    <message>
        <source>A spike is much harder than its neighbours, and a dip much easier. A dull tail is a long hunt for the last bricks.</source>
        <translation>급상승은 앞뒤 레벨보다 훨씬 어렵고 급하락은 훨씬 쉽다는 뜻입니다. 지루한 끝은 마지막 벽돌을 오래 쫓는 것입니다.</translation>
    </message>
    <message>
        <source>%L1 + %L2 old</source>
        <translation>%L1 + 이전 %L2</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>급상승</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>급하락</translation>
    </message>
    <message>
        <source>Dull tail</source>
        <translation>지루한 끝</translation>
    </message>
    <message>
        <source>%1 of runs end here</source>
        <translation>%1가 여기서 끝남</translation>
    </message>
    <message>
        <source>Often out of time</source>
        <translation>시간 초과가 잦음</translation>
    </message>
    <message>
        <source>%L1 not on Normal</source>
        <translation>보통이 아닌 난이도 %L1개</translation>
    </message>
</context>
<context>
    <name>bw::BalanceService</name>
    <message>
        <source>Order the levels by the curve</source>
        <translation>곡선에 따라 레벨 정렬</translation>
    </message>
    <message>
        <source>Fit the pack to the curve</source>
        <translation>팩을 곡선에 맞추기</translation>
    </message>
</context>
<context>
    <name>bw::BalanceView</name>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Fit to a curve</source>
        <translation>곡선에 맞추기</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>테스터</translation>
    </message>
    <message>
        <source>This bot gives the times and the rates. The difficulty does not depend on it.</source>
        <translation>시간과 비율은 이 봇의 결과입니다. 난이도는 봇과 무관합니다.</translation>
    </message>
    <message>
        <source>&amp;Bot:</source>
        <translation>봇(&amp;B):</translation>
    </message>
    <message>
        <source>Figures for each level</source>
        <translation>레벨별 수치</translation>
    </message>
    <message>
        <source>Playing the testers&apos; attempts again…</source>
        <translation>테스터의 시도를 다시 실행하는 중…</translation>
    </message>
    <message>
        <source>Playing the levels that have changed…</source>
        <translation>바뀐 레벨을 플레이하는 중…</translation>
    </message>
    <message>
        <source>Playing the pack through…</source>
        <translation>팩을 끝까지 플레이하는 중…</translation>
    </message>
    <message>
        <source>Fitting the levels to the curve…</source>
        <translation>레벨을 곡선에 맞추는 중…</translation>
    </message>
    <message>
        <source>%1 of its %L2 runs through the pack got to the end without a game over.</source>
        <translation>%L2번의 전체 플레이 중 %1가 게임 오버 없이 끝까지 갔습니다.</translation>
    </message>
</context>
<context>
    <name>bw::BalanceWindow</name>
    <message>
        <source>Balance of %1</source>
        <translation>%1의 밸런스</translation>
    </message>
    <message>
        <source>Testers&apos; reports</source>
        <translation>테스터 보고서</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Add testers&apos; reports</source>
        <translation>테스터 보고서 추가</translation>
    </message>
    <message>
        <source>This was left out:</source>
        <translation>다음은 제외했습니다:</translation>
    </message>
</context>
<context>
    <name>bw::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>레벨 캔버스</translation>
    </message>
</context>
<context>
    <name>bw::CreditsRoll</name>
    <message>
        <source>Credits</source>
        <translation>만든 사람들</translation>
    </message>
</context>
<context>
    <name>bw::Document</name>
    <message>
        <source>Change the pack</source>
        <translation>팩 변경</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 levels.</source>
        <translation>팩에는 레벨을 %L1개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>레벨 삭제</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>레벨 이동</translation>
    </message>
    <message>
        <source>Deleted the level &quot;%1&quot;. Undo brings it back.</source>
        <translation>&quot;%1&quot; 레벨을 삭제했습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The old text&apos;s translations were removed from the custom properties.</source>
        <translation>이전 문구의 번역을 사용자 속성에서 제거했습니다.</translation>
    </message>
    <message>
        <source>That would make the pack too large to save. The limit is %1 MB.</source>
        <translation>팩이 너무 커져 저장할 수 없게 됩니다. 한도는 %1 MB입니다.</translation>
    </message>
    <message>
        <source>The oldest undo steps were dropped, to save memory.</source>
        <translation>메모리를 아끼려고 가장 오래된 실행 취소 단계를 버렸습니다.</translation>
    </message>
    <message>
        <source>Delete levels</source>
        <translation>레벨 삭제</translation>
    </message>
    <message>
        <source>Deleted %L1 levels. Undo brings them back.</source>
        <translation>레벨 %L1개를 삭제했습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Move levels</source>
        <translation>레벨 이동</translation>
    </message>
    <message>
        <source>A pack holds at most %L1 assets.</source>
        <translation>팩에는 에셋을 최대 %L1개까지 담을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>bw::DraggedLevels</name>
    <message>
        <source>Copy level</source>
        <translation>레벨 복사</translation>
    </message>
</context>
<context>
    <name>bw::FeedbackPage</name>
    <message>
        <source>Not rated</source>
        <translation>평가 안 함</translation>
    </message>
    <message>
        <source>Pin the note</source>
        <translation>메모 붙이기</translation>
    </message>
    <message>
        <source>Take the last one back</source>
        <translation>마지막 메모 취소</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>보고서 저장…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Tell the designer</source>
        <translation>디자이너에게 알리기</translation>
    </message>
    <message>
        <source>How much do you like this level?</source>
        <translation>이 레벨이 얼마나 마음에 드나요?</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>평점</translation>
    </message>
    <message>
        <source>The designer will see your game at this moment (%1), with your note.</source>
        <translation>디자이너는 메모와 함께 이 순간(%1)의 게임을 보게 됩니다.</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. A report is one file with all your attempts at this pack, which you can give to the designer.</source>
        <translation>어디에도 전송되지 않습니다. 보고서는 이 팩에서의 모든 시도를 담은 파일 하나이며, 디자이너에게 전달할 수 있습니다.</translation>
    </message>
    <message>
        <source>Sign your report, if you like</source>
        <translation>원하면 이름을 적어 주세요</translation>
    </message>
</context>
<context>
    <name>bw::FileCommands</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Brickwright packs</source>
        <translation>Brickwright 팩</translation>
    </message>
    <message>
        <source>Tiled maps</source>
        <translation>Tiled 맵</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>%1 was opened, with these notes:</source>
        <translation>%1을(를) 열었습니다. 참고 사항:</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving would overwrite that change.</source>
        <translation>다른 프로그램이 %1을(를) 바꿨습니다. 저장하면 그 내용을 덮어씁니다.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1이(가) 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Your work is still here, and still unsaved.</source>
        <translation>작업은 그대로 있으며 아직 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>LBreakout sets</source>
        <translation>LBreakout 세트</translation>
    </message>
    <message>
        <source>The format cannot hold everything. Export anyway?</source>
        <translation>이 형식은 모든 내용을 담지 못합니다. 그래도 내보낼까요?</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>이 파일들을 바꿀까요?</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln file(s)</source>
        <translation>
            <numerusform>파일 %Ln개를 내보냈습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>리플레이 저장</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Another program has changed %1. Reload it?</source>
        <translation>다른 프로그램이 %1을(를) 바꿨습니다. 다시 불러올까요?</translation>
    </message>
    <message>
        <source>Your unsaved changes would be lost.</source>
        <translation>저장하지 않은 변경 내용은 사라집니다.</translation>
    </message>
    <message>
        <source>Import levels</source>
        <translation>레벨 가져오기</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln level(s)</source>
        <translation>
            <numerusform>레벨 %Ln개를 가져왔습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>These files are not part of this export, and may be left from an earlier one:</source>
        <translation>다음 파일은 이번 내보내기에 속하지 않으며 이전 내보내기에서 남은 것일 수 있습니다:</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Brickwright did not close properly. It kept your unsaved work on:</source>
        <translation>Brickwright가 정상적으로 종료되지 않았습니다. 다음 파일의 저장하지 않은 작업이 남아 있습니다:</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>모두 복구</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>모두 버리기</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 여는 중</translation>
    </message>
    <message>
        <source>These files could not be opened again: %1</source>
        <translation>다음 파일을 다시 열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it there first.</source>
        <translation>%1 파일이 다른 탭에 열려 있습니다. 먼저 그 탭을 닫으세요.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>내보내는 중</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>파일을 쓰는 중</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>복구하는 중</translation>
    </message>
    <message>
        <source>Packs, LBreakout sets, Tiled maps, text grids and replays</source>
        <translation>팩, LBreakout 세트, Tiled 맵, 텍스트 격자, 리플레이</translation>
    </message>
    <message>
        <source>Text grids</source>
        <translation>텍스트 격자</translation>
    </message>
    <message>
        <source>Checking the levels</source>
        <translation>레벨 검사 중</translation>
    </message>
    <message>
        <source>These levels cannot be won. Export anyway?</source>
        <translation>다음 레벨은 이길 수 없습니다. 그래도 내보낼까요?</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>Exported %1 (%2). Anybody can play it with a double click.</source>
        <translation>%1(%2) 파일을 내보냈습니다. 누구나 더블 클릭으로 플레이할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>bw::FindPanel</name>
    <message>
        <source>Find objects with</source>
        <translation>찾을 조건</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Change them to</source>
        <translation>바꿀 값</translation>
    </message>
    <message>
        <source>Change all</source>
        <translation>모두 바꾸기</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>찾을 범위</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>이 레벨에서</translation>
    </message>
    <message>
        <source>In the whole pack</source>
        <translation>팩 전체에서</translation>
    </message>
    <message>
        <source>Levels with matches</source>
        <translation>일치하는 것이 있는 레벨</translation>
    </message>
    <message>
        <source>Selects what was found in this level.</source>
        <translation>이 레벨에서 찾은 것을 선택합니다.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>찾은 것이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln object(s).</source>
        <translation>
            <numerusform>오브젝트 %Ln개를 찾았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>이동…</translation>
    </message>
</context>
<context>
    <name>bw::FitPanel</name>
    <message>
        <source>Propose &amp;settings</source>
        <translation>설정 제안(&amp;S)</translation>
    </message>
    <message>
        <source>Propose an &amp;order</source>
        <translation>순서 제안(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>적용(&amp;A)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, 시작</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, 끝</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>한계</translation>
    </message>
    <message>
        <source>Ball speed, px/s</source>
        <translation>공 속도, px/s</translation>
    </message>
    <message>
        <source>Paddle width, px</source>
        <translation>패들 너비, px</translation>
    </message>
    <message>
        <source>Drop chance, %</source>
        <translation>드롭 확률, %</translation>
    </message>
    <message>
        <source>The bots are trying each level…</source>
        <translation>봇이 각 레벨을 시험하는 중…</translation>
    </message>
    <message>
        <source>The green line shows the pack in its new order. No level itself changes.</source>
        <translation>초록 선은 새 순서의 팩을 보여 줍니다. 레벨 자체는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The levels are in the best order already.</source>
        <translation>레벨이 이미 가장 알맞은 순서입니다.</translation>
    </message>
    <message>
        <source>Drag the target curve, then ask for a proposal. No object is moved, and nothing changes until you apply it.</source>
        <translation>목표 곡선을 끈 다음 제안을 요청하세요. 개체는 옮기지 않으며, 적용하기 전에는 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Every level gets to its target. The table lists the changes.</source>
        <translation>모든 레벨이 목표에 도달합니다. 변경 내용은 표에 있습니다.</translation>
    </message>
    <message>
        <source>Every level is on its target already.</source>
        <translation>모든 레벨이 이미 목표에 맞습니다.</translation>
    </message>
    <message>
        <source>These levels cannot get to their targets: %1. The table says why.</source>
        <translation>다음 레벨은 목표에 도달할 수 없습니다: %1. 이유는 표에 있습니다.</translation>
    </message>
    <message>
        <source>Difficulty, first to last</source>
        <translation>난이도(처음~끝)</translation>
    </message>
</context>
<context>
    <name>bw::GameView</name>
    <message>
        <source>Playing field</source>
        <translation>플레이 필드</translation>
    </message>
</context>
<context>
    <name>bw::GroupPath</name>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>What you draw joins it. Esc leaves.</source>
        <translation>그리는 것은 그룹에 들어갑니다. Esc로 나갑니다.</translation>
    </message>
    <message numerus="yes">
        <source>Changes reach all %Ln instance(s). Esc leaves.</source>
        <translation>
            <numerusform>변경은 인스턴스 %Ln개 모두에 적용됩니다. Esc로 나갑니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::Inspector</name>
    <message>
        <source>Object</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>팩</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) selected</source>
        <translation>
            <numerusform>오브젝트 %Ln개 선택됨</numerusform>
        </translation>
    </message>
    <message>
        <source>Select objects to see and change their values.</source>
        <translation>오브젝트를 선택하면 값을 보고 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Change custom properties</source>
        <translation>사용자 속성 변경</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln object(s) in the group</source>
        <translation>
            <numerusform>그룹 안의 오브젝트 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 levels are selected. A change here is made in them all.</source>
        <translation>레벨 %L1개가 선택되었습니다. 여기서 바꾸면 모두에 적용됩니다.</translation>
    </message>
</context>
<context>
    <name>bw::LevelForm</name>
    <message>
        <source>Winning and losing</source>
        <translation>승리와 패배</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>패들</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>파워업</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Change %1 in %L2 levels</source>
        <translation>레벨 %L2개의 %1 변경</translation>
    </message>
</context>
<context>
    <name>bw::LevelList</name>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
</context>
<context>
    <name>bw::LevelModel</name>
    <message>
        <source>Rename level</source>
        <translation>레벨 이름 바꾸기</translation>
    </message>
    <message>
        <source>winnable</source>
        <translation>클리어 가능</translation>
    </message>
    <message>
        <source>cannot be won</source>
        <translation>클리어 불가</translation>
    </message>
    <message>
        <source>no bot won</source>
        <translation>봇이 못 깸</translation>
    </message>
    <message>
        <source>difficulty %L1</source>
        <translation>난이도 %L1</translation>
    </message>
    <message>
        <source>edited since its playtest</source>
        <translation>테스트 후 수정됨</translation>
    </message>
</context>
<context>
    <name>bw::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation>처음 상태</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>플레이테스트</translation>
    </message>
    <message>
        <source>Press %1 to play this level, or %2 to paint bricks into it.</source>
        <translation>%1 키로 이 레벨을 플레이하고, %2 키로 벽돌을 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The earliest state that is kept</source>
        <translation>남아 있는 가장 오래된 상태</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>트리거</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>에셋</translation>
    </message>
    <message>
        <source>Bricks from its pi&amp;xels…</source>
        <translation>픽셀로 벽돌 만들기(&amp;X)…</translation>
    </message>
</context>
<context>
    <name>bw::MenuPage</name>
    <message>
        <source>Packs</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>팩 열기…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>What things do</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
</context>
<context>
    <name>bw::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>새 창(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>샘플 열기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>LBreakout set…</source>
        <translation>LBreakout 세트…</translation>
    </message>
    <message>
        <source>Tiled maps, XML…</source>
        <translation>Tiled 맵, XML…</translation>
    </message>
    <message>
        <source>Tiled maps, JSON…</source>
        <translation>Tiled 맵, JSON…</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>창 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>복제(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>삭제(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;similar</source>
        <translation>비슷한 것 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Patterns</source>
        <translation>패턴(&amp;P)</translation>
    </message>
    <message>
        <source>From a p&amp;icture</source>
        <translation>그림으로 만들기(&amp;I)</translation>
    </message>
    <message>
        <source>Traced outline…</source>
        <translation>윤곽 따기…</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>대칭(&amp;Y)</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>대칭 없음</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>좌우</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>상하</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>상하좌우</translation>
    </message>
    <message>
        <source>Radial, %1 ways</source>
        <translation>방사형 %1방향</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>배치(&amp;A)</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>좌우 뒤집기(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>상하 뒤집기(&amp;V)</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>오른쪽으로 회전(&amp;R)</translation>
    </message>
    <message>
        <source>Turn le&amp;ft</source>
        <translation>왼쪽으로 회전(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>떼어 놓기(&amp;S)</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>맨 앞으로</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>맨 뒤로</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>그룹으로 묶기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>그룹 해제(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>잠그기(&amp;L)</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>모두 잠금 해제</translation>
    </message>
    <message>
        <source>H&amp;ide</source>
        <translation>숨기기(&amp;I)</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>정렬(&amp;A)</translation>
    </message>
    <message>
        <source>Left edges</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>가로 가운데</translation>
    </message>
    <message>
        <source>Right edges</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Top edges</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>세로 가운데</translation>
    </message>
    <message>
        <source>Bottom edges</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>간격 맞춤(&amp;D)</translation>
    </message>
    <message>
        <source>Evenly across</source>
        <translation>가로로 고르게</translation>
    </message>
    <message>
        <source>Evenly down</source>
        <translation>세로로 고르게</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add level</source>
        <translation>레벨 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Add level</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>&amp;Duplicate level</source>
        <translation>레벨 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>레벨 복제</translation>
    </message>
    <message>
        <source>&amp;Rename level</source>
        <translation>레벨 이름 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Move level &amp;up</source>
        <translation>레벨 위로(&amp;U)</translation>
    </message>
    <message>
        <source>Move level do&amp;wn</source>
        <translation>레벨 아래로(&amp;W)</translation>
    </message>
    <message>
        <source>De&amp;lete level</source>
        <translation>레벨 삭제(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next level</source>
        <translation>다음 레벨(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous level</source>
        <translation>이전 레벨(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;level</source>
        <translation>레벨 플레이(&amp;L)</translation>
    </message>
    <message>
        <source>Play &amp;pack</source>
        <translation>팩 플레이(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;from the probe</source>
        <translation>탐침에서 플레이(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Bot playtest</source>
        <translation>봇 플레이테스트(&amp;B)</translation>
    </message>
    <message>
        <source>Bot playtest of the pac&amp;k</source>
        <translation>팩 전체 봇 플레이테스트(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Watch the last run</source>
        <translation>마지막 플레이 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clear the trail</source>
        <translation>궤적 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the field</source>
        <translation>필드에 맞춤(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>격자 표시(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Snap to the grid</source>
        <translation>격자에 맞춤(&amp;S)</translation>
    </message>
    <message>
        <source>Snap to &amp;neighbours</source>
        <translation>이웃에 맞춤(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>배치 초기화</translation>
    </message>
    <message>
        <source>&amp;Dark interface</source>
        <translation>어두운 화면(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>마우스와 키(&amp;M)</translation>
    </message>
    <message>
        <source>The wheel zooms. The middle button, or Space and the left button, pans.</source>
        <translation>휠은 확대/축소, 가운데 버튼이나 Space+왼쪽 버튼은 화면 이동입니다.</translation>
    </message>
    <message>
        <source>The right button erases while you draw, and Esc cancels a drag.</source>
        <translation>그리는 중에는 오른쪽 버튼으로 지우고 Esc로 드래그를 취소합니다.</translation>
    </message>
    <message>
        <source>The arrow keys nudge the selection by a pixel, and with Shift by a cell.</source>
        <translation>화살표 키는 선택한 것을 1픽셀씩, Shift와 함께 누르면 한 칸씩 옮깁니다.</translation>
    </message>
    <message>
        <source>&amp;About Brickwright</source>
        <translation>Brickwright 정보(&amp;A)</translation>
    </message>
    <message>
        <source>A level editor and player for brick-breaker games.</source>
        <translation>벽돌 깨기 게임용 레벨 편집기 겸 플레이어입니다.</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>그리기(&amp;D)</translation>
    </message>
    <message>
        <source>Centre in the field</source>
        <translation>필드 가운데로</translation>
    </message>
    <message>
        <source>&amp;Import levels into this pack…</source>
        <translation>이 팩으로 레벨 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Start the &amp;game, with saved scores</source>
        <translation>점수가 저장되는 게임 시작(&amp;G)</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>설명서(&amp;N)</translation>
    </message>
    <message>
        <source>Without a mouse: the arrow keys move a cursor, Enter clicks, and Shift with the arrows drags. Ctrl makes half steps, and Esc leads back from a panel.</source>
        <translation>마우스 없이: 화살표 키로 커서를 옮기고 Enter로 클릭하며 Shift+화살표로 드래그합니다. Ctrl은 반 칸씩 움직이고, Esc는 패널에서 캔버스로 돌아옵니다.</translation>
    </message>
    <message>
        <source>Spin as one</source>
        <translation>하나로 회전시키기</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>Close &amp;tab</source>
        <translation>탭 닫기(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;hortcuts…</source>
        <translation>단축키(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Copy level</source>
        <translation>레벨 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Pas&amp;te level</source>
        <translation>레벨 붙여넣기(&amp;T)</translation>
    </message>
    <message>
        <source>%1 finds every command and shows its key. On the canvas:</source>
        <translation>%1 키로 모든 명령과 단축키를 찾을 수 있습니다. 캔버스에서는:</translation>
    </message>
    <message>
        <source>&amp;Ready-made</source>
        <translation>기성 부품(&amp;R)</translation>
    </message>
    <message>
        <source>Key and door</source>
        <translation>열쇠와 문</translation>
    </message>
    <message>
        <source>Switch and door</source>
        <translation>스위치와 문</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Add to the group</source>
        <translation>그룹에 넣기</translation>
    </message>
    <message>
        <source>Take out of the group</source>
        <translation>그룹에서 꺼내기</translation>
    </message>
    <message>
        <source>Preview &amp;motion</source>
        <translation>움직임 미리 보기(&amp;M)</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>배열</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>호</translation>
    </message>
    <message>
        <source>Bricks from pixel art or a photo…</source>
        <translation>픽셀 아트나 사진으로 벽돌 만들기…</translation>
    </message>
    <message>
        <source>Make a &amp;prefab…</source>
        <translation>프리팹 만들기(&amp;P)…</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>&amp;Find and change objects</source>
        <translation>오브젝트 찾아 바꾸기(&amp;F)</translation>
    </message>
    <message>
        <source>Search &amp;everything…</source>
        <translation>전체 검색(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Select all levels</source>
        <translation>모든 레벨 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Add a picture or music…</source>
        <translation>그림이나 음악 추가…</translation>
    </message>
    <message>
        <source>Bala&amp;nce the pack…</source>
        <translation>팩 밸런스 조정(&amp;N)…</translation>
    </message>
    <message>
        <source>Add &amp;testers&apos; reports…</source>
        <translation>테스터 보고서 추가(&amp;T)…</translation>
    </message>
    <message>
        <source>Playable &amp;web page…</source>
        <translation>플레이 가능한 웹 페이지(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>bw::NumberBox</name>
    <message>
        <source>mixed</source>
        <translation>여러 값</translation>
    </message>
</context>
<context>
    <name>bw::ObjectList</name>
    <message>
        <source>Filter by name</source>
        <translation>이름으로 거르기</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
</context>
<context>
    <name>bw::ObjectModel</name>
    <message>
        <source>Hidden in the editor</source>
        <translation>편집기에서 숨김</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>표시됨</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>잠기지 않음</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
</context>
<context>
    <name>bw::OptionsPage</name>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Launch and shoot</source>
        <translation>발사와 사격</translation>
    </message>
    <message>
        <source>Aim the serve</source>
        <translation>서브 조준</translation>
    </message>
    <message>
        <source>Fast-forward</source>
        <translation>빨리 감기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>효과음</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>키 속도</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>마우스 감도</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Back to the usual keys</source>
        <translation>기본 키로 되돌리기</translation>
    </message>
    <message>
        <source>Which key?</source>
        <translation>키 입력</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>사용 중</translation>
    </message>
</context>
<context>
    <name>bw::PackController</name>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation>%1 파일이 디스크에서 사라졌습니다. 보관하려면 저장하세요.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
</context>
<context>
    <name>bw::PackTabs</name>
    <message>
        <source>Open packs</source>
        <translation>열린 팩</translation>
    </message>
</context>
<context>
    <name>bw::Palette</name>
    <message>
        <source>What to draw</source>
        <translation>그릴 것</translation>
    </message>
    <message>
        <source>Back to the usual size</source>
        <translation>기본 크기로 되돌리기</translation>
    </message>
    <message>
        <source>The eyedropper took an object&apos;s size and turn.</source>
        <translation>스포이트가 오브젝트의 크기와 회전을 가져왔습니다.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>A key, and a door that vanishes when the ball takes the key.</source>
        <translation>열쇠와, 공이 열쇠를 얻으면 사라지는 문입니다.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>스위치</translation>
    </message>
    <message>
        <source>A switch, and a door that opens or shuts each time the switch is hit.</source>
        <translation>스위치와, 스위치에 맞을 때마다 열리거나 닫히는 문입니다.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Bricks that appear when the ones before them are cleared. The selection becomes the wave, if there is one.</source>
        <translation>앞의 벽돌을 다 없애면 나타나는 벽돌입니다. 선택한 것이 있으면 그것이 웨이브가 됩니다.</translation>
    </message>
</context>
<context>
    <name>bw::PatternForm</name>
    <message>
        <source>Fit them as wedges</source>
        <translation>쐐기 모양으로 맞추기</translation>
    </message>
    <message>
        <source>Show handles</source>
        <translation>핸들 표시</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Makes it a plain group, which keeps its objects as they are.</source>
        <translation>오브젝트는 그대로 두고 일반 그룹으로 만듭니다.</translation>
    </message>
    <message numerus="yes">
        <source>The prefab %1 has %Ln instance(s). A change to its objects reaches them all.</source>
        <translation>
            <numerusform>프리팹 %1의 인스턴스는 %Ln개입니다. 오브젝트를 바꾸면 모두에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the prefab</source>
        <translation>프리팹 편집</translation>
    </message>
</context>
<context>
    <name>bw::PlayOverlay</name>
    <message>
        <source>This pack</source>
        <translation>이 팩</translation>
    </message>
</context>
<context>
    <name>bw::PlayWidget</name>
    <message>
        <source>Back to the editor</source>
        <translation>편집기로 돌아가기</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>&amp;Restart the level</source>
        <translation>레벨 다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Skip the level</source>
        <translation>레벨 건너뛰기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skip it and finish the pack</source>
        <translation>건너뛰고 팩 끝내기(&amp;S)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Nothing has broken for a while.</source>
        <translation>한동안 아무것도 깨지지 않았습니다.</translation>
    </message>
    <message>
        <source>Score: %L1</source>
        <translation>점수: %L1</translation>
    </message>
    <message>
        <source>Number %1 in the high scores!</source>
        <translation>최고 점수 %1위!</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>레벨 클리어</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 플레이</translation>
    </message>
    <message>
        <source>Pack complete</source>
        <translation>팩 완료</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간 종료</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>F5: back to the editor</source>
        <translation>F5: 편집기로</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>팩 열기</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>리플레이 저장</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>리플레이 저장…</translation>
    </message>
    <message>
        <source>&amp;What things do</source>
        <translation>도감(&amp;W)</translation>
    </message>
    <message>
        <source>Your saved game at level %1 is kept.</source>
        <translation>레벨 %1의 저장된 게임은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Save this game instead, and go on</source>
        <translation>이 게임을 대신 저장하고 계속</translation>
    </message>
    <message>
        <source>End of the pack</source>
        <translation>팩의 끝</translation>
    </message>
    <message>
        <source>That cost a life.</source>
        <translation>생명을 하나 잃었습니다.</translation>
    </message>
    <message>
        <source>Next pack: %1</source>
        <translation>다음 팩: %1</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>소리 꺼짐</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>소리 켜짐</translation>
    </message>
    <message>
        <source>This is a test run. Progress and scores are not saved.</source>
        <translation>테스트 실행입니다. 진행 상황과 점수는 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>This run is not saved, since another game is.</source>
        <translation>다른 게임이 저장되어 있어 이번 게임은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Level passed</source>
        <translation>레벨 통과</translation>
    </message>
    <message numerus="yes">
        <source>This run left out %Ln level(s).</source>
        <translation>
            <numerusform>이번 도전에서 레벨 %Ln개를 건너뛰었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move &amp;on</source>
        <translation>다음으로 넘어가기(&amp;O)</translation>
    </message>
    <message>
        <source>M: mute    F11: full screen</source>
        <translation>M: 음소거    F11: 전체 화면</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>That was the last level.</source>
        <translation>마지막 레벨이었습니다.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Thank you for playing.</source>
        <translation>플레이해 주셔서 감사합니다.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>제작: %1</translation>
    </message>
    <message>
        <source>Levels by %1</source>
        <translation>레벨 제작: %1</translation>
    </message>
    <message>
        <source>Made with Brickwright</source>
        <translation>Brickwright로 제작</translation>
    </message>
    <message>
        <source>All packs</source>
        <translation>모든 팩</translation>
    </message>
    <message>
        <source>Stars and bonuses are for clearing a level.</source>
        <translation>별과 보너스는 레벨을 완전히 깨야 받습니다.</translation>
    </message>
    <message>
        <source>&amp;Note, rating and report</source>
        <translation>메모, 평점, 보고서(&amp;N)</translation>
    </message>
    <message>
        <source>This attempt could not be kept. %1</source>
        <translation>이 시도를 보관하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>보고서 저장</translation>
    </message>
    <message>
        <source>Testers&apos; reports</source>
        <translation>테스터 보고서</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>“%1” 파일을 저장했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) could no longer be read.</source>
        <translation>
            <numerusform>시도 %Ln개는 더 이상 읽을 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was sent: give the file to the designer.</source>
        <translation>전송된 것은 없습니다. 파일을 디자이너에게 전달하세요.</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>보고서 저장…</translation>
    </message>
</context>
<context>
    <name>bw::PlaytestPanel</name>
    <message>
        <source>Test level</source>
        <translation>레벨 테스트</translation>
    </message>
    <message>
        <source>Test pack</source>
        <translation>팩 테스트</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Clear times</source>
        <translation>클리어 시간</translation>
    </message>
    <message>
        <source>The bot&apos;s skill</source>
        <translation>봇의 실력</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>Watch a good game</source>
        <translation>잘한 게임 보기</translation>
    </message>
    <message>
        <source>The worst</source>
        <translation>최악의 게임</translation>
    </message>
    <message>
        <source>Bots play the level to tell how hard it is. Their figures are not people&apos;s.</source>
        <translation>봇이 레벨을 플레이해 난이도를 알려 줍니다. 사람의 수치는 아닙니다.</translation>
    </message>
    <message>
        <source>Out of date: the level has been edited since.</source>
        <translation>이전 결과: 그 뒤로 레벨이 수정되었습니다.</translation>
    </message>
    <message>
        <source>Played by the bot: %1</source>
        <translation>플레이한 봇: %1</translation>
    </message>
    <message>
        <source>Recording the game</source>
        <translation>게임을 기록하는 중</translation>
    </message>
    <message>
        <source>Take the par from the bot</source>
        <translation>봇 기록을 기준 시간으로</translation>
    </message>
    <message>
        <source>In each selected level that has an up-to-date result, the bot&apos;s median time becomes the time for three stars.</source>
        <translation>최신 결과가 있는 선택된 레벨마다 봇의 중앙값 시간이 별 세 개의 기준이 됩니다.</translation>
    </message>
    <message>
        <source>The bot has not cleared the level as it is now.</source>
        <translation>봇이 지금 상태의 레벨을 깬 적이 없습니다.</translation>
    </message>
    <message>
        <source>The par is now %1.</source>
        <translation>기준 시간이 %1(으)로 정해졌습니다.</translation>
    </message>
    <message>
        <source>Set the par of %L1 levels.</source>
        <translation>레벨 %L1개의 기준 시간을 정했습니다.</translation>
    </message>
    <message>
        <source>Balance the pack…</source>
        <translation>팩 밸런스 조정…</translation>
    </message>
</context>
<context>
    <name>bw::PrefabList</name>
    <message>
        <source>Prefabs</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Rename the prefab</source>
        <translation>프리팹 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Copy, to paste into another pack</source>
        <translation>다른 팩에 붙여 넣도록 복사</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Click to place %1. Right-click for more.</source>
        <translation>클릭해서 %1을(를) 놓습니다. 오른쪽 클릭으로 메뉴를 엽니다.</translation>
    </message>
</context>
<context>
    <name>bw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>No problems. The expert bot cleared this level.</source>
        <translation>문제 없음. 고수 봇이 이 레벨을 클리어했습니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>다시 검사</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>검사를 중지했습니다.</translation>
    </message>
</context>
<context>
    <name>bw::PropertyForm</name>
    <message>
        <source>mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Remove the paths</source>
        <translation>경로 제거</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln waypoint(s)</source>
        <translation>
            <numerusform>경유지 %Ln개 제거</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>경로 그리기</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no picture or music</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>파일에서…</translation>
    </message>
</context>
<context>
    <name>bw::Recovery</name>
    <message>
        <source>No recovery copy could be kept. %1</source>
        <translation>복구용 사본을 만들지 못했습니다. %1</translation>
    </message>
</context>
<context>
    <name>bw::ReplayWidget</name>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>한 단계</translation>
    </message>
    <message>
        <source>Next contact</source>
        <translation>다음 충돌</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>이어받기</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>리플레이: %1</translation>
    </message>
    <message>
        <source>Recorded result: %1, score %L2</source>
        <translation>기록된 결과: %1, %L2점</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Played again, it ends differently</source>
        <translation>다시 재생하면 결과가 다릅니다</translation>
    </message>
    <message>
        <source>Seeking… %1%</source>
        <translation>찾는 중… %1%</translation>
    </message>
</context>
<context>
    <name>bw::SearchOverlay</name>
    <message>
        <source>Find a command, a level, a group or a word in the manual</source>
        <translation>명령, 레벨, 그룹 또는 설명서의 낱말 찾기</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>그런 이름은 없습니다.</translation>
    </message>
</context>
<context>
    <name>bw::ShortcutDialog</name>
    <message>
        <source>Choose a command, click the field and press its new key.</source>
        <translation>명령을 고르고 입력란을 클릭한 뒤 새 키를 누르세요.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>명령이나 키 찾기</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>새 키</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>키 없음</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>기본 키</translation>
    </message>
    <message>
        <source>The canvas needs %1, so no command can have it.</source>
        <translation>%1 키는 캔버스에서 쓰므로 명령에 지정할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 was taken from &quot;%2&quot;.</source>
        <translation>&quot;%2&quot;에서 %1 키를 가져왔습니다.</translation>
    </message>
</context>
<context>
    <name>bw::StatusBar</name>
    <message>
        <source>Objects: %L1   To break: %L2</source>
        <translation>오브젝트: %L1   깰 벽돌: %L2</translation>
    </message>
    <message>
        <source>Locked or hidden: %L1</source>
        <translation>잠김 또는 숨김: %L1</translation>
    </message>
</context>
<context>
    <name>bw::Storage</name>
    <message>
        <source>Saving</source>
        <translation>저장하는 중</translation>
    </message>
</context>
<context>
    <name>bw::Swatches</name>
    <message>
        <source>A pack has at most %1 colours.</source>
        <translation>팩의 색상은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근</translation>
    </message>
    <message>
        <source>%1. Right-click to change the pack&apos;s colours.</source>
        <translation>%1. 오른쪽 클릭으로 팩의 색상을 바꿉니다.</translation>
    </message>
    <message>
        <source>%1. Right-click to add it to the pack&apos;s colours.</source>
        <translation>%1. 오른쪽 클릭으로 팩의 색상에 추가합니다.</translation>
    </message>
    <message>
        <source>Add a colour…</source>
        <translation>색상 추가…</translation>
    </message>
    <message>
        <source>Replace this colour…</source>
        <translation>이 색상 바꾸기…</translation>
    </message>
    <message>
        <source>Remove this colour</source>
        <translation>이 색상 제거</translation>
    </message>
    <message>
        <source>Add to the pack&apos;s colours</source>
        <translation>팩의 색상에 추가</translation>
    </message>
</context>
<context>
    <name>bw::TableEditor</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
</context>
<context>
    <name>bw::Tally</name>
    <message>
        <source>Time bonus</source>
        <translation>시간 보너스</translation>
    </message>
    <message>
        <source>Lives bonus</source>
        <translation>생명 보너스</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Time %1   ·   Par %2</source>
        <translation>시간 %1   ·   기준 %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>별 %2개 중 %1개</translation>
    </message>
</context>
<context>
    <name>bw::TaskProgress</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>취소 (Esc)</translation>
    </message>
</context>
<context>
    <name>bw::TestersPanel</name>
    <message>
        <source>Forget them</source>
        <translation>목록 비우기</translation>
    </message>
    <message>
        <source>Show lost balls</source>
        <translation>잃은 공 보기</translation>
    </message>
    <message>
        <source>Show trails</source>
        <translation>경로 보기</translation>
    </message>
    <message>
        <source>Add &amp;reports…</source>
        <translation>보고서 추가(&amp;R)…</translation>
    </message>
    <message>
        <source>Testers&apos; notes</source>
        <translation>테스터 메모</translation>
    </message>
    <message>
        <source>Click a note to see that moment of the tester&apos;s game.</source>
        <translation>메모를 클릭하면 테스터 게임의 그 순간을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The files stay where they are.</source>
        <translation>파일은 그대로 남습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln report(s)</source>
        <translation>
            <numerusform>보고서 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s) on today&apos;s levels</source>
        <translation>
            <numerusform>현재 레벨에서의 시도 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 on older drafts</source>
        <translation>이전 초안에서 %L1개</translation>
    </message>
    <message>
        <source>%L1 on levels that this pack does not have</source>
        <translation>이 팩에 없는 레벨에서 %L1개</translation>
    </message>
    <message>
        <source>A tester saves a report from the game&apos;s pause, and sends you the file. Drop any number of them here.</source>
        <translation>테스터가 게임 일시 정지 화면에서 보고서를 저장해 파일을 보내 줍니다. 여기에 몇 개든 끌어다 놓으세요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier report(s) could not be read</source>
        <translation>
            <numerusform>이전 보고서 %Ln개를 읽지 못함</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::TimeSlider</name>
    <message>
        <source>Preview motion</source>
        <translation>움직임 미리 보기</translation>
    </message>
    <message>
        <source>Lets all that can move run, as if every trigger had started it.</source>
        <translation>모든 트리거가 발동한 것처럼, 움직일 수 있는 것을 모두 움직입니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
</context>
<context>
    <name>bw::Timeline</name>
    <message>
        <source>A life is lost.</source>
        <translation>목숨을 하나 잃었습니다.</translation>
    </message>
</context>
<context>
    <name>bw::TitlePage</name>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>What things do</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>목록에서 제거</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>제작: %1</translation>
    </message>
    <message>
        <source>Continue at level %1</source>
        <translation>레벨 %1부터 계속</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>보고서 저장…</translation>
    </message>
</context>
<context>
    <name>bw::ToolBar</name>
    <message>
        <source>Tool bar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>로직</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
</context>
<context>
    <name>bw::TriggersPanel</name>
    <message>
        <source>With the trigger tool, drag from a key or a switch to what it should change. Add makes a trigger for the start, a timer, a score or a lost life.</source>
        <translation>트리거 도구로 열쇠나 스위치에서 바꿀 대상으로 끄세요. 추가를 누르면 시작, 타이머, 점수, 목숨 잃음에 대한 트리거를 만듭니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>트리거</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
</context>
<context>
    <name>bw::WaitsEditor</name>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
</context>
</TS>

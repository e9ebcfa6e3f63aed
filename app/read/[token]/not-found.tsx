import { ButtonLink } from "@/components/ui/button";
import { Page, TopBar } from "@/components/ui/page";

export default function BookNotShared() {
  return (
    <>
      <TopBar />
      <Page
        title="This book is no longer shared"
        lead="Its link has been taken down, or was not copied whole. Ask whoever sent it to you."
      >
        <ButtonLink href="/" look="primary">
          See what Vigil is
        </ButtonLink>
      </Page>
    </>
  );
}
